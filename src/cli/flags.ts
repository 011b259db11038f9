import { type Command, Option } from "commander";
import { RULEBOOK, type Rulebook } from "../../tables/rulebook.js";
import type { RollSides } from "../engine/given-dice.js";
import { conflict, type Path, ShoalError } from "../errors.js";
import { isAbsent } from "../input/schema.js";
import { kebabCase } from "../input/words.js";
import type { FileFlags } from "./files.js";

// Values stay text here. The schemas in input/ judge them, as they do a batch line or a call.

export function flag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.required ? option.argParser((value: string) => given(option, value)) : option;
}

/** Commander would take the next flag for a missing value. */
function given({ long, flags }: Option, value: string): string {
  const missing = long === "--seed" ? value === "" : isAbsent(value);
  if (!missing && !value.startsWith("--")) return value;
  throw new ShoalError("bad-value", `${long} needs a value, as in ${flags}`);
}

/** The choices are for help and completion; the schema also knows other words for them. */
export function choiceFlag(flags: string, description: string, choices: readonly string[]): Option {
  const option = flag(flags, `${description}: ${choices.join(", ")}`);
  option.argChoices = [...choices];
  return option;
}

export function repeatable(option: Option): Option {
  return option.argParser((value: string, earlier: string[] = []) => [
    ...earlier,
    given(option, value),
  ]);
}

/** With its `--no-` form, for what a file or a voyage can switch on. */
export function negatable(option: Option): Option[] {
  return [option, new Option(`--no-${option.name()}`).hideHelp()];
}

export function addFlags(
  command: Command,
  heading: string,
  options: (Option | Option[])[],
): Command {
  for (const option of options.flat()) command.addOption(option.helpGroup(heading));
  return command;
}

export function withExamples(command: Command, examples: string[], note = ""): Command {
  const lines = examples.map((example) => `  shoal ${example}`);
  return command.addHelpText("after", `${note && `\n${note}\n`}\nExamples:\n${lines.join("\n")}`);
}

export function rollIdsNote(rollsOf: (rules: Rulebook) => RollSides): string {
  return `Roll ids: ${[...rollsOf(RULEBOOK).keys()].join(", ")}.`;
}

export const seedFlag = (): Option => flag("--seed <text>", "the same seed gives the same dice");
export const jsonFlag = (): Option => flag("--json", "print JSON");
export const playerFlag = (): Option => flag("--player", "leave out what the players must not see");
export const colourFlag = (): Option => flag("--no-color", "plain text (so does NO_COLOR)");

export const partyFlag = (): Option[] =>
  negatable(flag("--party <file>", "party file (or set SHOAL_PARTY)"));
export const rulesFlag = (): Option[] =>
  negatable(flag("--rules <file>", "house rules (or set SHOAL_RULES)"));

export interface TableFlags extends FileFlags {
  seed?: string;
  roll?: string[];
  ask?: boolean;
  odds?: boolean;
  count?: string;
  summary?: boolean;
  json?: boolean;
  csv?: boolean;
  player?: boolean;
}

/** The flags that the four rolling commands share. */
export function addTableFlags(command: Command): Command {
  addFlags(command, "Dice and files:", [
    repeatable(flag("--roll <id=faces>", "use dice rolled at the table; repeatable")),
    flag("--ask", "prompt for the players' d20s"),
    seedFlag(),
    partyFlag(),
    rulesFlag(),
  ]);
  return addFlags(command, "Output:", [
    flag("--odds", "exact chances, and no roll"),
    flag("--count <n>", "roll many times"),
    flag("--summary", "with --count, print only tallies"),
    jsonFlag(),
    flag("--csv", "print CSV"),
    playerFlag(),
    colourFlag(),
  ]);
}

/** Parts the shared flags from the scene's own, which are its request's fields. */
export function splitFlags(
  all: TableFlags & { color?: boolean },
): [TableFlags, Record<string, unknown>] {
  const { seed, roll, ask, odds, count, summary, json, csv, player, party, rules, color, ...own } =
    all;
  refuseClashes(all);
  return [{ seed, roll, ask, odds, count, summary, json, csv, player, party, rules }, own];
}

const CLASHES: [string, string, why: string][] = [
  ["json", "csv", "choose one format"],
  ["odds", "count", "odds are exact and roll nothing"],
  ["odds", "summary", "odds are exact and roll nothing"],
  ["odds", "ask", "odds roll nothing; give known dice with --roll"],
  ["odds", "csv", "odds are text or JSON"],
  ["odds", "scout", "both show the choices; --scout rolls the conditions first"],
  ["ask", "count", "give the same dice to every trial with --roll"],
  ["scout", "count", "scouting is for one crossing"],
  ["voyage", "count", "to sail a voyage many times, use shoal voyage simulate"],
  ["voyage", "summary", "to sail a voyage many times, use shoal voyage simulate"],
  ["template", "json", "the template is YAML"],
];

export function refuseClashes(flags: object): void {
  const on = (name: string): boolean => Object(flags)[name] !== undefined;
  for (const [first, second, why] of CLASHES) {
    if (on(first) && on(second)) throw conflict([first], [second], why);
  }
}

/** A request's field as the command line spells it. */
export function flagName([field, id]: Path): string {
  if (field === undefined || field === "crossers") return "";
  return `--${kebabCase(String(field))}${field === "roll" && id ? ` ${id}` : ""}`;
}
