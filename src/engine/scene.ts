import type { Rulebook } from "../../tables/rulebook.js";
import type { RulingId } from "../../tables/rulings.js";
import type { Dice, Roll } from "../dice/dice.js";
import type { Enumerator } from "../dice/enumerate.js";
import type { Faces } from "../dice/given.js";
import type { HouseRules } from "../house-rules/settings.js";
import type { Setup } from "./setup.js";

export const SCHEMA_VERSION = 1;

export interface Ruled {
  rulings: RulingId[];
}

/** One rolling command: how its request is read, and the rule that is rolled and weighed. */
export interface Scene<
  Command extends string,
  Request,
  Facts extends Ruled,
  Chances extends Ruled,
> {
  command: Command;
  /** How the names of the settings that bear on its odds begin. */
  sections: string[];
  read(fields: unknown): Setup<Request>;
  resolve(request: Request, rules: Rulebook, dice: Dice): Facts;
  chances(request: Request, rules: Rulebook, exact: Enumerator): Chances;
  /** The keys of the odds that one result counts towards. */
  tallies(facts: Facts): string[];
  /** What is allowed, but probably not meant. */
  doubts?(request: Request): string[];
}

/** A request that is complete in itself. */
export type Input<Request> = Request & { roll: Faces; rules: HouseRules };

/** What every answer has, around the fields of its command. */
export interface Envelope<Command extends string, Request> extends Ruled {
  schemaVersion: typeof SCHEMA_VERSION;
  command: Command;
  /** The settings that a house rule changed, where that decided something. */
  houseRules: string[];
  warnings: string[];
  rolls: Roll[];
  input: Input<Request>;
}

export type Rolled<Command extends string, Request, Facts> = Envelope<Command, Request> &
  Facts & { seed: string };

export type Weighed<Command extends string, Request, Chances> = Envelope<
  Command,
  Request & { odds: true }
> &
  Chances & { seed: null; gm: null };

export function inputOf<Request>({ request, roll, houseRules }: Setup<Request>): Input<Request> {
  return { ...request, roll, rules: houseRules as HouseRules };
}

export function spareWarnings(spare: Faces): string[] {
  return Object.entries(spare).map(
    ([id, faces]) => `${faces.join(",")} was given for the roll "${id}", but never needed`,
  );
}
