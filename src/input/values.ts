import type { Notation, Range } from "../../tables/shapes.js";
import { notationOf } from "../dice/notation.js";
import { quoted } from "../errors.js";
import { LIMITS } from "../limits.js";
import { reading, refuse, type Schema } from "./schema.js";
import { advice, foldWord, plainDashes } from "./words.js";

/** No number, range or dice needs more, and it keeps every pattern below quick. */
const LONGEST_VALUE = 100;

/** A number or word as text, with typographic dashes and spare spaces tidied. */
function tidy(input: unknown): string {
  if (typeof input === "object" || String(input).length > LONGEST_VALUE) return "";
  return plainDashes(String(input).normalize("NFKC")).trim().toLowerCase();
}

export function toInteger(input: unknown, min: number, max: number): number {
  const text = tidy(input)
    .replace(/^([+-])\s+/, "$1")
    .replace(/(?<=\d)[,_](?=\d{3}(?!\d))/g, "");
  const allowed = `a whole number from ${min} to ${max}`;
  if (!/^[+-]?\d+$/.test(text)) refuse(`${quoted(input)} is not ${allowed}`);
  const value = Number(text) || 0;
  if (value < min || value > max) refuse(`${text} is out of range; give ${allowed}`, "limit");
  return value;
}

export function integer(min: number, max: number): Schema<number> {
  return reading((input) => toInteger(input, min, max));
}

export const modifier = integer(-LIMITS.modifier, LIMITS.modifier);

const TRUTHS = new Map([
  ...["true", "yes", "on", "y"].map((word) => [word, true] as const),
  ...["false", "no", "off", "n"].map((word) => [word, false] as const),
]);

export const yesNo = reading(
  (input) => TRUTHS.get(tidy(input)) ?? refuse(`${quoted(input)} is not true or false`),
);

export const text = reading((input) => {
  const typed = typeof input === "string" || typeof input === "number" ? String(input) : null;
  if (typed === null) refuse(`expected text, not ${quoted(input)}`);
  return typed.trim() || refuse("this cannot be empty");
});

/** Other words that people use for a choice, as `foldWord` leaves them. */
export type Aliases<Id extends string> = Partial<Record<Id, string[]>>;

export function toChoice<Id extends string>(
  input: unknown,
  ids: readonly Id[],
  aliases: Aliases<Id> = {},
  others: string[] = [],
): Id {
  const word = foldWord(tidy(input));
  const id = ids.find((each) => foldWord(each) === word || aliases[each]?.includes(word));
  return id ?? refuse(`${quoted(input)} is not a choice. ${advice(word, [...ids, ...others])}`);
}

export function choice<Id extends string>(ids: readonly Id[], aliases?: Aliases<Id>): Schema<Id> {
  return reading((input) => toChoice(input, ids, aliases));
}

/** A height such as 2.5, 3' or 3ft, or undefined if it is not one. */
export function toFeet(input: unknown): number | undefined {
  const [, feet] =
    /^([+-]?(?:\d+\.?\d*|\.\d+))\s*(?:'|\u2019|\u2032|ft\.?|feet|foot)?$/.exec(tidy(input)) ?? [];
  return feet === undefined ? undefined : Number(feet) || 0;
}

/** "00" is how a d100 shows 100. */
export function toFace(input: unknown): number {
  const typed = tidy(input);
  if (!/^[+-]?\d+$/.test(typed)) {
    refuse(
      `${quoted(input)} is not a die's face; give a roll's id and faces, as in plot=17,4`,
      "bad-roll",
    );
  }
  return typed === "00" ? 100 : Number(typed);
}

export function toDice(input: unknown): Notation {
  const typed = tidy(input)
    .replace(/\s*([+d-])\s*/g, "$1")
    .replace("+-", "-");
  const [whole, count, sides, plus] = /^(?:(\d*)d(\d+|%)(?=$|[+-]))?([+-]?\d+)?$/.exec(typed) ?? [];
  if (!whole) refuse(`${quoted(input)} is not dice. Write them like d8, 2d6, 1d4+2 or a number.`);
  const pool = {
    count: sides === undefined ? 0 : Number(count || 1),
    sides: sides === "%" ? 100 : Number(sides ?? 1),
    modifier: toInteger(plus ?? 0, -LIMITS.modifier, LIMITS.modifier),
  };
  if (pool.count > LIMITS.dice || pool.sides > LIMITS.sides) {
    const limit = `${LIMITS.dice} dice of ${LIMITS.sides} sides`;
    refuse(`${quoted(input)} is over the limit of ${limit} in one roll`, "limit");
  }
  if (pool.sides === 0) refuse(`${quoted(input)} has a die with no sides`);
  return notationOf(pool);
}

const END = String.raw`([+-]?\d+)`;
const RANGE_FORMS: [RegExp, (first: number, second: number) => Range][] = [
  [new RegExp(`^${END}$`), (only) => ({ min: only, max: only })],
  [new RegExp(`^${END}(?:-|to|\\.\\.)${END}$`), (min, max) => ({ min, max })],
  [new RegExp(`^${END}(?:\\+|ormore|orhigher|andup)$`), (min) => ({ min, max: Infinity })],
  [new RegExp(`^${END}(?:orless|orlower|andunder)$`), (max) => ({ min: -Infinity, max })],
];

export function toRange(input: unknown): Range | null {
  const typed = tidy(input).replace(/(?<!\d)\s+|\s+(?![\s\d])/g, "");
  if (typed === "never") return null;
  const end = (digits = "0"): number =>
    digits === "00" ? toFace(digits) : toInteger(digits, -LIMITS.amount, LIMITS.amount);
  for (const [form, make] of RANGE_FORMS) {
    const [whole, first, second] = form.exec(typed) ?? [];
    if (!whole) continue;
    const range = make(end(first), end(second));
    if (range.min > range.max) refuse(`${quoted(input)} runs backwards; put the lower end first`);
    return range;
  }
  return refuse(
    `${quoted(input)} is not a range. Write it like 7, 1-5, 11+, "1 or less" or never.`,
  );
}

/** A share of a ship's speed, as a fraction: "1/2" stays, and "1.5" becomes "15/10". */
export function toShare(input: unknown): string {
  const typed = tidy(input).replace(/\s*\/\s*/, "/");
  if (/^\d{1,4}(\/[1-9]\d{0,3})?$/.test(typed)) return typed;
  const [, whole, decimals] = /^(\d?)\.(\d{1,3})$/.exec(typed) ?? [];
  if (decimals === undefined) refuse(`${quoted(input)} is not a share such as 1/2, 0.75 or 2`);
  return `${Number(whole + decimals)}/${10 ** decimals.length}`;
}
