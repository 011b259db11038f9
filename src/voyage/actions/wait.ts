import { field } from "../../input/field.js";
import { completeRecord } from "../../input/record.js";
import { integer } from "../../input/values.js";
import { LIMITS } from "../../limits.js";
import type { DayWeather } from "../../scenes/navigation/forecast-rule.js";
import type { ActionResult } from "../action-result.js";
import {
  type Acted,
  logAction,
  refuseIfSunk,
  refuseTooLong,
  type VoyageContext,
} from "../context.js";
import { nextWeather, skiesAfter } from "../spells.js";

export const WAIT_FIELDS = { days: field(integer(1, LIMITS.days), 1, "how many days") };

/** Ruling shelter. */
export function wait(context: VoyageContext, options: object): Acted<ActionResult> {
  const input = completeRecord(WAIT_FIELDS).read(options);
  const { seed } = context.voyage;
  let { standing } = context;
  refuseIfSunk(standing);
  refuseTooLong(standing.day + input.days);

  const days: DayWeather[] = [];
  while (days.length < input.days) {
    const day = standing.day + 1;
    days.push({ day, weather: nextWeather(standing) });
    standing = { ...standing, ...skiesAfter(standing, seed, context.rules), day };
  }
  return logAction(context, "wait", input, { days, gm: null, rulings: ["shelter"] }, standing);
}
