import { RULEBOOK, type Rulebook } from "../../tables/rulebook.js";
import { SWITCHES } from "../../tables/rulings.js";
import type { Range } from "../../tables/shapes.js";
import { rangeText } from "../dice/look-up.js";
import { spanOf } from "../dice/notation.js";
import { quoted } from "../errors.js";
import {
  fields,
  isRecord,
  listOf,
  optional,
  reading,
  refuse,
  type Schema,
} from "../input/schema.js";
import {
  choice,
  integer,
  modifier,
  text,
  toDice,
  toFeet,
  toRange,
  toShare,
  yesNo,
} from "../input/values.js";
import { LIMITS } from "../limits.js";
import { SHIP } from "../party/crew.js";

export type Setting = string | number | boolean | string[];

/** Settings under the rulebook's own keys, with dice and ranges as text. */
export interface Settings {
  [key: string]: Setting | Settings;
}

/** Words in the tables, which house rules do not change. */
const PROSE = ["text", "sight", "ruling"] as const;

/** Settings as a program writes them, with their keys checked. */
export type HouseRules = Changes<Rulebook>;

type Changes<Part> = {
  [Key in Exclude<keyof Part, (typeof PROSE)[number]>]?: Key extends "roll"
    ? string | number
    : Change<Part[Key]>;
};

type Change<Value> = Value extends string[]
  ? readonly string[]
  : Value extends object
    ? Changes<Value>
    : string extends Value
      ? string | number
      : Value;

/** Every setting of a part of a rulebook, as a house-rules file would give it. */
export function settingsOf(part: object): Settings {
  const settings = Object.entries(part)
    .filter(([key]) => !PROSE.some((prose) => prose === key))
    .map(([key, value]) => {
      if (key === "roll") return [key, rangeText(value as Range | null)];
      return [key, isRecord(value) ? settingsOf(value) : Array.isArray(value) ? [...value] : value];
    });
  return Object.fromEntries(settings);
}

const range = reading((input) => rangeText(toRange(input)));
const dice = reading(toDice);
const share = reading(toShare);
const feet = reading(
  (input) => toFeet(input) ?? refuse(`${quoted(input)} is not a height in feet`),
);

const duration = reading((input) => {
  const days = toDice(input);
  const { min } = spanOf(days);
  return min >= 1 ? days : refuse(`${days} can come to ${min} days, but weather lasts at least 1`);
});

/** Numbers that are neither a modifier nor a DC, by key. */
const COUNTS: Record<string, Schema<number>> = {
  xp: integer(0, LIMITS.amount),
  tideHours: integer(0, LIMITS.amount),
  times: integer(0, LIMITS.amount),
  hexMiles: integer(1, LIMITS.amount),
  days: integer(0, LIMITS.days),
  hexes: integer(0, LIMITS.days),
  hexesPerDay: integer(1, LIMITS.modifier),
  fewestRounds: integer(0, LIMITS.modifier),
  mostRounds: integer(1, LIMITS.dice),
  fromFeet: feet,
  toFeet: feet,
  ...SHIP,
};

/** What a setting takes follows from its default and its key. */
function schemaFor(key: string, preset: Setting | Settings, parent: string): Schema<unknown> {
  if (Array.isArray(preset)) return listOf(text, LIMITS.sides, "entries");
  if (typeof preset === "object") return branchSchema(preset, key);
  if (typeof preset === "boolean") return yesNo;
  if (typeof preset === "number") return COUNTS[key] ?? modifier;
  if (parent === "rulings") return choice(SWITCHES[key as keyof typeof SWITCHES].map(String));
  if (parent === "speed") return share;
  if (key === "roll") return range;
  return key === "days" ? duration : dice;
}

function branchSchema(presets: Settings, name: string): Schema<Settings> {
  const entries = Object.entries(presets).map(([key, preset]) => [
    key,
    schemaFor(key, preset, name),
  ]);
  return fields(optional(Object.fromEntries(entries))) as Schema<Settings>;
}

let presets: Settings | undefined;
let schema: Schema<Settings> | undefined;

// Both are made on first use, since most commands have no house rules.

export function presetSettings(): Settings {
  presets ??= settingsOf(RULEBOOK);
  return presets;
}

export function houseRulesSchema(): Schema<Settings> {
  schema ??= branchSchema(presetSettings(), "");
  return schema;
}
