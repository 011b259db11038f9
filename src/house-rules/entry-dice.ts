import type { Notation } from "../../tables/shapes.js";
import { poolOf } from "../dice/notation.js";
import { succeeds } from "../input/kind.js";
import { toDice } from "../input/table-values.js";

const LEADING_DICE = /^\d{0,3}d(?:\d+|%)(?: ?[-+\u2212\u2013] ?\d+)?(?=\s|$)/i;

/** Further on, dice need their count, since "d20 Modern" and "R2-D2" are names. */
const LATER_DICE = /(?<![\w.])[1-9]\d*d(?:\d+|%)(?: ?[-+\u2212\u2013] ?\d+(?![\dd]))?/;

const ALL_DICE = new RegExp(`${LEADING_DICE.source}|${LATER_DICE.source}`, "gi");

/** The dice that begin an entry such as "2d4 leeches". */
export function leadingDice(entry: string): Notation | null {
  const [dice] = LEADING_DICE.exec(entry) ?? [];
  return dice === undefined ? null : toDice(dice);
}

/** The dice in an entry, as they were typed. */
export function diceIn(entry: string): string[] {
  return entry.match(ALL_DICE) ?? [];
}

export function isRollable(typed: string): boolean {
  return succeeds(() => toDice(typed)) && poolOf(toDice(typed)).count > 0;
}

/** An entry with each of its dice put into other words. `at` is where they stand in it. */
export function withDiceTold(entry: string, tell: (typed: string, at: number) => string): string {
  return entry.replace(ALL_DICE, (typed, at) => (isRollable(typed) ? tell(typed, at) : typed));
}
