import type { Schema } from "../input/schema.js";
import { integer, modifier, yesNo } from "../input/values.js";
import { LIMITS } from "../limits.js";
import type { Navigator } from "../scenes/navigation/checks.js";

export interface Ship {
  con: number;
  hull: number;
  sailHp: number;
  speed: number;
}

type Entries<Shape> = { [Key in keyof Shape]: Schema<Shape[Key]> };

/** The same keys serve in a party file, a request and a voyage. */
export const NAVIGATOR: Entries<Navigator> = {
  wis: modifier,
  prof: integer(0, LIMITS.modifier),
  con: modifier,
  survival: yesNo,
  cartographer: yesNo,
  helper: yesNo,
  map: yesNo,
};

export const UNTRAINED: Navigator = {
  wis: 0,
  prof: 0,
  con: 0,
  survival: false,
  cartographer: false,
  helper: false,
  map: false,
};

export const SHIP: Entries<Ship> = {
  con: modifier,
  hull: integer(1, LIMITS.amount),
  sailHp: integer(0, LIMITS.amount),
  speed: integer(1, LIMITS.speed),
};
