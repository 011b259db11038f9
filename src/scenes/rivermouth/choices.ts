import type { Exact } from "../../dice/chance.js";
import type { RiverMouthRequest } from "./fields.js";

/** One thing that the crew could do, and what it would risk and cost. */
export interface RiverMouthChoice {
  id: keyof typeof CHOICES;
  /** Null while conditions are left to the dice. */
  dc: number | null;
  dcRange: [lowest: number, highest: number];
  odds: { crossed: Exact; through: Exact; grounded: Exact; tippedOrWrecked: Exact };
  /** Null for coming by day, which the rules give no length. */
  means: { hoursWaited: Exact | null };
}

export const CHOICES = {
  now: {},
  "take-10": { take10: true },
  "wait-tide": { wait: ["tide"] },
  "wait-swell": { wait: ["swell"] },
  "wait-both": { wait: ["tide", "swell"] },
  "by-day": { light: "day" },
} satisfies Record<string, Partial<RiverMouthRequest>>;
