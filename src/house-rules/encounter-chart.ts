import type { Encounters } from "../../tables/fording.js";
import type { Notation } from "../../tables/shapes.js";
import { type PlacedRow, rangeText } from "../dice/look-up.js";
import { spanOf } from "../dice/notation.js";
import { ShoalError } from "../errors.js";
import { below, isRecord, type Kind, listOf, refuse, refuseTooMany } from "../input/kind.js";
import { toDice, toRange } from "../input/table-values.js";
import { shortText } from "../input/values.js";
import { foldWord } from "../input/words.js";
import { LIMITS } from "../limits.js";
import { refuseGaps } from "./gaps.js";

/** The GM's own encounter chart, with each entry as the id of its row. */
export interface Chart {
  die: Notation;
  rows: PlacedRow<string>[];
}

const LEADING_DICE = /^\d{0,3}d(?:\d+|%)(?: ?[-+\u2212\u2013] ?\d+)?(?=\s|$)/i;
const LEADING_RANGE = /^(\d{1,3}(?: ?[-\u2010-\u2015\u2212] ?\d{1,3})?)[:.)]?\s+(\S.*)/s;

export function chartOf(encounters: Encounters): Chart | null {
  if (Array.isArray(encounters)) {
    const rows = encounters.map((id, at) => ({ id, min: at + 1, max: at + 1 }));
    return rows.length === 0 ? null : { die: `1d${rows.length}`, rows };
  }
  const { die, ...entries } = encounters;
  const rows = Object.entries(entries)
    .flatMap(([range, id]) => [toRange(range) ?? []].flat().map((roll) => ({ id, ...roll })))
    .sort((first, second) => first.min - second.min);
  return { die: die ?? `1d${rows.at(-1)?.max}`, rows };
}

/** An entry such as "2d4 leeches", as how many and of what. */
export function creaturesIn(entry: string): { dice: Notation; kind: string } | null {
  const [dice] = LEADING_DICE.exec(entry) ?? [];
  return dice === undefined ? null : { dice: toDice(dice), kind: entry.slice(dice.length).trim() };
}

const evenChart = listOf(shortText, LIMITS.sides, "entries");

export const encounterChart: Kind<Encounters> = {
  read: (input) => (isRecord(input) ? readWeighted(input) : evenChart.read(input)),
  schema: (spell) => ({
    anyOf: [
      evenChart.schema(spell),
      {
        type: "object",
        propertyNames: { pattern: "^(die|[-+]?\\d.*)$" },
        additionalProperties: shortText.schema(spell),
      },
    ],
  }),
};

function readWeighted(input: Record<string, unknown>): Encounters {
  const chart: Record<string, string> = {};
  const ranges = Object.keys(input).filter((key) => foldWord(key) !== "die");
  refuseTooMany(ranges.length, LIMITS.sides, "entries");
  for (const [typed, value] of Object.entries(input)) {
    below(typed, () => {
      const key = foldWord(typed) === "die" ? "die" : rangeText(toRange(typed));
      if (key in chart) refuse("this is given twice; keep one", "conflict");
      chart[key] = key === "die" ? toDice(value) : shortText.read(value);
      if (key !== "die") creaturesIn(chart[key]);
    });
  }
  if (Object.keys(chart).length === 0) return [];

  const { die = "", rows = [] } = chartOf(chart) ?? {};
  const [lowest, highest] = [rows[0]?.min, rows.at(-1)?.max ?? 0];
  if (chart.die === undefined && (lowest !== 1 || highest > LIMITS.sides)) {
    refuse("these ranges are not those of one die, from 1 up; name the dice, as in die: 2d6");
  }
  const span = spanOf(die);
  refuseGaps(rows, span, () => []);
  const unreached = rows.find(({ min, max }) => max < span.min || min > span.max);
  if (unreached) refuse(`${die} never rolls ${rangeText(unreached)}`, "conflict");
  return chart;
}

/** A list whose entries begin with the ranges of a die was probably meant to be weighted. */
export function chartWarnings(encounters: Encounters): string[] {
  if (!Array.isArray(encounters) || encounters.length === 0) return [];
  const pairs = encounters.map((entry) => LEADING_RANGE.exec(entry)?.slice(1) ?? ["", entry]);
  try {
    if (Object.keys(readWeighted(Object.fromEntries(pairs))).length < pairs.length) return [];
  } catch (error) {
    if (error instanceof ShoalError) return [];
    throw error;
  }
  const shown = (entry = ""): string => (/^[\w '-]+$/.test(entry) ? entry : JSON.stringify(entry));
  const weighted = pairs.map(([range, entry]) => `${range}: ${shown(entry)}`).join(", ");
  return [
    `ford.encounters: each entry of a list is as likely as the next. To roll by their ranges, write encounters: {${weighted}}`,
  ];
}
