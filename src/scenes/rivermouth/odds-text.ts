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
import type { RiverMouthChances, RiverMouthChoices } from "./odds.js";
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
    choicesTable(result),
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

export function choicesTable({ choices, combined }: RiverMouthChoices, numbered = false): Line[] {
  // A mix takes as long as the wait that is in it.
  const wait = choices.find(
    ({ id, means }) => combined?.ids.includes(id) && means.hoursWaited?.value,
  );
  const best = combined && { ...combined, label: "Best mix", means: (wait ?? combined).means };
  const rows = compact<Omit<RiverMouthChoice, "id">>(...choices, best).map(
    ({ label, dc, dcRange, odds, means }, at) => [
      (numbered ? `${at + 1} ` : "") + label,
      String(dc ?? dcRange.join("-")),
      ...[odds.through, odds.swamped, odds.tippedOrWrecked, odds.crossed, odds.grounded].map(
        percent,
      ),
      means.hoursWaited === null ? "till day" : meanWait(means.hoursWaited.value),
    ],
  );
  const heads = ["Choice", "DC", "Through", "Swamped", "Tip/wreck", "Clean", "Aground", "Wait"];
  const swamps = choices.some(({ odds }) => odds.swamped.value > 0);
  return compact<Line>(
    table(heads, rows, [1, 2, 3, 4, 5, 6]),
    combined && wrapped(`${combined.label.toLowerCase()}.`, "Best mix: "),
    wrapped(
      paint.dim(
        `Through, Swamped and Tip/wreck add up to 100%; Clean and Aground are parts of Through.${swamps ? " Whether a swamped ship is across is the GM's call." : ""}`,
      ),
    ),
  );
}

function meanWait(hours: number): string {
  if (hours === 0) return "none";
  return hours < HOURS_A_DAY
    ? counted(mean(hours), "hr")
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
