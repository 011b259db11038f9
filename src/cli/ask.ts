import { createInterface } from "node:readline/promises";
import { D20_SIDES } from "../dice/d20.js";
import type { Roll } from "../dice/dice.js";
import type { Faces } from "../dice/given.js";
import { signed } from "../dice/notation.js";
import type { Envelope } from "../engine/result.js";
import { ShoalError } from "../errors.js";
import { toInteger } from "../input/values.js";
import { sceneOf } from "../scenes/index.js";
import type { PlotFacts } from "../scenes/navigation/plot-rule.js";
import { words } from "../text/phrases.js";
import { printable } from "../text/safe.js";

/**
 * Asks for each d20 that a player would roll. The scene is rolled again after every answer,
 * so the next question is the one that the story has now come to.
 */
export async function askForFaces(
  given: Faces,
  rollWith: (faces: Faces) => Envelope[],
): Promise<Faces> {
  const faces = new Map(Object.entries(given));
  const rollsNow = (): [Roll, Envelope][] =>
    rollWith(Object.fromEntries(faces)).flatMap((result) =>
      result.rolls.map((roll): [Roll, Envelope] => [roll, result]),
    );
  let rolls = rollsNow();
  if (!process.stdin.isTTY) {
    throw new ShoalError(
      "bad-value",
      "--ask needs a terminal to ask at; in a script, give dice with --roll ID=FACES",
    );
  }

  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  terminal.on("SIGINT", () => {
    terminal.close();
    process.stderr.write("\nStopped. Nothing was rolled or saved.\n");
    process.kill(process.pid, "SIGINT");
  });
  const answers = terminal[Symbol.asyncIterator]();
  const ask = async (question: string): Promise<string> => {
    terminal.setPrompt(question);
    terminal.prompt();
    const { value, done } = await answers.next();
    if (done)
      throw new ShoalError(
        "bad-value",
        "--ask: the input ended before the last roll; nothing was rolled or saved",
      );
    return value;
  };

  try {
    process.stderr.write("Type what the dice show, or press Enter to let Shoal roll.\n");
    for (let at = 0, next = rolls[0]; next !== undefined; next = rolls[++at]) {
      const [roll, result] = next;
      const kind = sceneOf(result.command).rolls(result.input)[roll.id];
      if (roll.given || kind?.dice !== null) continue;
      faces.set(roll.id, [
        ...(faces.get(roll.id) ?? []),
        ...(await facesFor(roll, promptFor(roll, kind.label, result), ask)),
      ]);
      rolls = rollsNow();
    }
    process.stderr.write("\n");
  } finally {
    terminal.close();
  }
  return Object.fromEntries([...faces].filter(([, given]) => given.some((face) => face !== null)));
}

async function facesFor(
  roll: Roll,
  question: string,
  ask: (question: string) => Promise<string>,
): Promise<(number | null)[]> {
  for (;;) {
    const words = (await ask(question)).split(/[\s,]+/).filter((word) => word !== "");
    if (words.length === 0) return roll.faces.map(() => null);
    try {
      if (words.length === roll.faces.length)
        return words.map((word) => toInteger(word, 1, D20_SIDES));
      process.stderr.write(
        roll.faces.length === 1
          ? "Give one face, before modifiers.\n"
          : "Give both faces, as in 17 4.\n",
      );
    } catch (error) {
      if (!(error instanceof ShoalError)) throw error;
      process.stderr.write(`${printable(error.message)}, before modifiers.\n`);
    }
  }
}

/** Who rolls, and with what. */
function promptFor(roll: Roll, label: string, result: Envelope & Partial<PlotFacts>): string {
  const day = result.day ? `Day ${result.day}, ${words(result.weather ?? "")}. ` : "";
  const edge = roll.dice.includes("kh")
    ? ", advantage"
    : roll.dice.includes("kl")
      ? ", disadvantage"
      : "";
  const against = roll.dc === null ? "" : ` vs DC ${roll.dc}`;
  return `${day}${printable(label)} (${signed(roll.modifier)}${against}${edge}) ${edge ? "two d20s" : "d20"}: `;
}
