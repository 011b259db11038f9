import { LIMITS } from "../limits.js";
import type { Crosser, CrosserEntry } from "./crosser.js";

/** Ruling down. */
export function isDown({ hp }: Pick<CrosserEntry, "hp">, damage = 0): boolean {
  return hp != null && damage >= hp;
}

/** With other hit points. Where no maximum is known, the figure that they fall from becomes it. */
export function withHp(crosser: Crosser, hp: number | null): Crosser {
  const { hp: was, maxHp = null } = crosser;
  const falls = hp !== null && was !== null && was > 0 && hp < was;
  return {
    ...crosser,
    hp: hp && Math.max(-LIMITS.amount, Math.min(hp, LIMITS.amount)),
    maxHp: maxHp ?? (falls ? was : null),
  };
}
