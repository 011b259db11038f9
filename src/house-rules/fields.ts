import { RULEBOOK } from "../../tables/rulebook.js";
import { isSwitch, SWITCHES } from "../../tables/rulings.js";
import { WEATHERS } from "../../tables/weather.js";
import { rangeText } from "../dice/look-up.js";
import { spanOf } from "../dice/notation.js";
import { quoted } from "../errors.js";
import { type Fields, optional } from "../input/field.js";
import { isRecord, type Kind, listOf, mapped, refuse } from "../input/kind.js";
import { record } from "../input/record.js";
import { toDice, toRange, toShare, weatherKind } from "../input/table-values.js";
import { choice, integer, modifier, toFeet, yesNo } from "../input/values.js";
import { LIMITS } from "../limits.js";
import { SHIP } from "../party/crew.js";
import { encounterChart } from "./encounter-chart.js";
import { remarkOn } from "./remarks.js";
import { isBranch, presetSettings, type Setting, type Settings } from "./settings.js";

/** Written as text, or as a number where that will do. */
function written(read: (input: unknown) => string, examples: string[]): Kind<string> {
  return { read, schema: () => ({ anyOf: [{ type: "string" }, { type: "number" }], examples }) };
}

const range = written((input) => rangeText(toRange(input)), ["1-5", "11+", "1 or less", "never"]);
const dice = written(toDice, ["d8", "2d6", "1d4+2"]);
const speedShare = written(toShare, ["1/2", "0.75"]);

const duration = mapped(dice, (days) => {
  const { min } = spanOf(days);
  return min >= 1 ? days : refuse(`${days} can come to ${min} days, but weather lasts at least 1`);
});

const feet: Kind<number> = {
  read: (input) => toFeet(input) ?? refuse(`${quoted(input)} is not a height in feet`),
  schema: () => ({ type: "number" }),
};

/** Numbers that are neither a modifier nor a DC, by key. */
const COUNTS: Record<string, Kind<number>> = {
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
function kindOf(
  key: string,
  preset: Setting | Settings,
  parent: string,
  part: unknown,
): Kind<unknown> {
  if (key === "encounters") return encounterChart;
  if (key === "foul")
    return mapped(listOf(weatherKind, LIMITS.items, "weathers"), (ids) =>
      WEATHERS.filter((id) => ids.includes(id)),
    );
  if (key === "edge") return weatherKind;
  if (isBranch(preset, key)) return record(fieldsOf(preset, key, part));
  if (typeof preset === "boolean") return yesNo;
  if (typeof preset === "number") return COUNTS[key] ?? modifier;
  if (isSwitch(key)) return choice(key, SWITCHES[key].map(String));
  if (parent === "speed" || key === "progress") return speedShare;
  if (key === "roll") return range;
  return key === "days" ? duration : dice;
}

function fieldsOf(presets: Settings, name: string, table: unknown): Fields {
  const entries = Object.entries(presets).map(([key, preset]) => {
    const part = Object(table)[key];
    const help =
      remarkOn(key, part, name === "") ??
      (isRecord(preset) ? `The settings of ${key}.` : `${preset} by default.`);
    return [key, optional(kindOf(key, preset, name, part), help)];
  });
  return Object.fromEntries(entries);
}

let fields: Fields | undefined;

/**
 * A field for each section of the rulebook. They are made on first use, since most commands have no
 * house rules.
 */
export function settingFields(): Fields {
  fields ??= fieldsOf(presetSettings(), "", RULEBOOK);
  return fields;
}
