import type { Command } from "commander";

/** The library brings `completion` and the hidden `complete`, but is too slow to load always. */
export async function addCompletion(program: Command, [first, second]: string[]): Promise<void> {
  const subject = first === "help" ? second : first;
  if (subject !== "completion" && subject !== "complete") {
    program.command("completion").description("print tab completion for bash, zsh or fish");
    return;
  }
  const { default: tab } = await import("@bomb.sh/tab/commander");
  tab(program, { completionCommandName: "completion" });
}
