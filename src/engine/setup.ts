import * as v from "valibot";
import type { Rulebook } from "../../tables/rulebook.js";
import type { Faces } from "../dice/given.js";
import { houseRules, rulebookWith } from "../house-rules/changes.js";
import type { HouseRules, Settings } from "../house-rules/settings.js";
import { optional, read, reading } from "../input/schema.js";
import { text } from "../input/values.js";
import { type RollSides, readFaces } from "./given-dice.js";

/** A request, read and checked, with the rules and dice that it is to be played with. */
export interface Setup<Request> {
  request: Request;
  seed: string | null;
  roll: Faces;
  houseRules: Settings;
  rules: Rulebook;
}

/** What every scene takes beside its own fields. */
export interface TableOptions {
  /** The same seed gives the same dice. Left out, a fresh one is made. */
  seed?: string | null;
  /** Dice rolled at the table: faces by roll id. */
  roll?: Record<string, number | readonly (number | null)[]>;
  rules?: HouseRules;
}

export const seed = reading((input) => read(text, input).normalize("NFC"));

export const DICE_FIELDS = optional({ seed, roll: v.unknown() });

export const TABLE_FIELDS = { ...DICE_FIELDS, ...optional({ rules: houseRules }) };

interface TableFields {
  seed?: string;
  roll?: unknown;
  rules?: Settings;
}

/** Completes fields that have been read: defaults and dice can depend on the house rules. */
export function setUp<Fields extends TableFields, Request>(
  { seed, roll = {}, rules: changes = {}, ...own }: Fields,
  complete: (own: Omit<Fields, keyof TableFields>, rules: Rulebook) => Request,
  rollsOf: (rules: Rulebook, request: Request) => RollSides,
): Setup<Request> {
  const rules = rulebookWith(changes);
  const request = complete(own, rules);
  return {
    request,
    seed: seed ?? null,
    roll: readFaces(roll, () => rollsOf(rules, request)),
    houseRules: changes,
    rules,
  };
}
