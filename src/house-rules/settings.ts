import { RULEBOOK, type Rulebook } from "../../tables/rulebook.js";
import type { Range } from "../../tables/shapes.js";
import { rangeText } from "../dice/look-up.js";
import { isRecord } from "../input/kind.js";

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

let presets: Settings | undefined;

/** Made on first use, since most commands have no house rules. */
export function presetSettings(): Settings {
  presets ??= settingsOf(RULEBOOK);
  return presets;
}
