import type { Roll } from "../dice/dice.js";
import { signed } from "../dice/notation.js";
import { unbroken } from "./layout.js";
import { paint } from "./paint.js";
import { die } from "./phrases.js";

const MOST_FACES_SHOWN = 11;

/** The sum that gave a roll its total, such as "3+4+2", or "" if it is one bare face. */
function addends({ dice, faces, modifier, total }: Roll): string {
  if (faces.length > MOST_FACES_SHOWN) return dice;
  const counting = dice.includes("k") ? [total - modifier] : faces;
  if (counting.length === 1 && modifier === 0) return "";
  return counting.join("+") + (modifier === 0 ? "" : signed(modifier));
}

function arithmetic(roll: Roll): string {
  const sum = addends(roll);
  return sum === "" ? String(roll.total) : `${sum} = ${roll.total}`;
}

/** A roll in passing, such as "2d6: 3+4". */
export function aside(roll: Roll | undefined, then = ""): string {
  if (roll === undefined) return "";
  const shown = roll.faces.length > MOST_FACES_SHOWN ? roll.total : addends(roll) || roll.total;
  return ` ${paint.dim(unbroken(`(${diceOf(roll)}: ${shown}${then})`))}`;
}

function diceOf({ dice, faces, given }: Roll): string {
  const [, thrown = dice, kept] = /^(\d+d\d+)(k[hl])?/.exec(dice) ?? [];
  const name = kept ? `${kept === "kh" ? "best" : "worst"} of ${faces.join(",")}` : die(thrown);
  return given ? `${name} given` : name;
}

/** A line of a table of rolls: who rolled, with what, the sum, and what came of it. */
export function rollRow(label: string, roll: Roll, meaning: string): string[] {
  return [label, paint.dim(diceOf(roll)), arithmetic(roll), meaning];
}

/** The column of `rollRow` that is set flush right. */
export const TOTALS = [2];

export function verdict({ dc, passed }: Roll, onPass: string, onFail: string): string {
  return `vs DC ${dc}: ${passed ? onPass : onFail}`;
}
