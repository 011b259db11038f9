import type { Command } from "commander";
import { print } from "./terminal.js";

/** The answer to `complete` that leaves the word to the shell's own completion of file names. */
const COMPLETE_FILES = ":0\n";

/** The library's script for bash leaves out the option that lets bash do so. */
const BASH_FILES = "compopt -o default shoal\n";

/** The library brings `completion` and the hidden `complete`, but is too slow to load always. */
export async function addCompletion(
  program: Command,
  [first, second, ...words]: string[],
): Promise<void> {
  const subject = first === "help" ? second : first;
  if (subject !== "completion" && subject !== "complete") {
    program
      .command("completion")
      .description("print tab completion for bash, zsh, fish or powershell");
  } else if (wantsFile(program, words)) {
    program
      .command("complete")
      .argument("[words...]")
      .action(() => print(COMPLETE_FILES));
  } else {
    const { default: tab } = await import("@bomb.sh/tab/commander");
    tab(program, { completionCommandName: "completion" });
    if (second === "bash") program.hook("postAction", () => print(BASH_FILES));
  }
}

/** Whether the last of the words typed so far names a file, which the library never offers. */
function wantsFile(program: Command, words: string[]): boolean {
  const command = words
    .slice(0, -1)
    .reduce(
      (parent, word) => parent.commands.find((child) => child.name() === word) ?? parent,
      program,
    );
  const flag = /^--[\w-]+(?==)/.exec(words.at(-1) ?? "")?.[0] ?? words.at(-2);
  const option = command.options.find(({ long, required }) => required && long === flag);
  if (option) return option.flags.endsWith("<file>");
  return !words.at(-1)?.startsWith("-") && command.registeredArguments[0]?.name() === "file";
}
