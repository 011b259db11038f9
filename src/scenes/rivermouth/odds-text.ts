import stringWidth from "fast-string-width";
import { signed } from "../../dice/notation.js";
import type { Report } from "../../engine/report.js";
import { mean, oddsBars, percent } from "../../text/bars.js";
import { table } from "../../text/columns.js";
import { type Line, type Page, unbroken, wrapped } from "../../text/layout.js";
import { paint } from "../../text/paint.js";
import { compact, counted, titled } from "../../text/phrases.js";
import { shellWord } from "../../text/safe.js";
import type { RiverMouthChoice } from "./choices.js";
import { CHOICES } from "./choices.js";
import { conditionsText } from "./conditions-text.js";
import { CONDITIONS, type RiverMouthRequest } from "./fields.js";
import type { RiverMouthChances } from "./odds.js";
import { HOURS_A_DAY } from "./rule.js";

export function riverMouthOddsText({
  result,
  request,
  mark,
}: Report<RiverMouthRequest, RiverMouthChances & { gm: null }>): Page {
  return [
    heading(request),
    oddsBars(result.odds, titled, mark(...result.rulings)),
    [`Mean repair bill: ${mean(result.means.repairGp.value)} gp`],
    choicesTable(result.choices),
  ];
}

function heading(request: RiverMouthRequest): Line[] {
  const open = CONDITIONS.filter((condition) => request[condition] === null);
  const conditions = compact(
    conditionsText(request),
    request.dc !== null && `base DC ${request.dc}`,
    open.length > 0 && `${open.join(", ")} left to the dice`,
  );
  const crew = compact(
    `Helm ${signed(request.bonus)}`,
    request.take10 && "taking 10",
    request.spotter !== null && `spotter ${signed(request.spotter)}`,
    request.wait.length > 0 && `waiting for the ${request.wait.join(" and the ")}`,
  );
  return [wrapped(conditions.join("; "), paint.bold("River mouth: ")), crew.join(", ")];
}

export function choicesTable(choices: RiverMouthChoice[], numbered = false): Line[] {
  const rows = choices.map(({ id, dc, dcRange, odds, means }, at) => [
    (numbered ? `${at + 1} ` : "") + CHOICES[id].label,
    String(dc ?? dcRange.join("-")),
    percent(odds.through),
    percent(odds.crossed),
    percent(odds.grounded),
    percent(odds.tippedOrWrecked),
    means.hoursWaited === null ? "until day" : meanWait(means.hoursWaited.value),
  ]);
  const heads = [
    "Each choice alone",
    "DC",
    "Through",
    "Cleanly",
    "Aground",
    "Tip/wreck",
    "Mean wait",
  ];
  const swamps = choices.some(({ odds }) => odds.through.exact !== "1/1");
  return compact<Line>(
    table(heads, rows, [1, 2, 3, 4, 5]),
    swamps && paint.dim("Through leaves out a swamped ship, which is the GM's call."),
  );
}

function meanWait(hours: number): string {
  if (hours === 0) return "none";
  return hours < HOURS_A_DAY
    ? counted(mean(hours), "hour")
    : counted(mean(hours / HOURS_A_DAY), "day");
}

export function howToCross(seed: string, choices: RiverMouthChoice[]): Line[] {
  const flags = compact(...choices.map(({ id }) => unbroken(CHOICES[id].flags)));
  const seeded = `--seed ${shellWord(seed)}`;
  const toCross = "To cross:  replace --scout with";
  return [
    (width) =>
      stringWidth(`${toCross} ${seeded}`) <= width ? [`${toCross} ${seeded}`] : [toCross, seeded],
    wrapped(`add any of ${flags.join(", ")}, or --ask`, "To choose: "),
  ];
}
