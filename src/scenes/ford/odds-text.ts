import type { Exact } from "../../dice/chance.js";
import type { Report } from "../../engine/report.js";
import { mean, oddsBars, percent } from "../../text/bars.js";
import { table } from "../../text/columns.js";
import { type Line, type Page, unbroken } from "../../text/layout.js";
import { titled } from "../../text/phrases.js";
import { printable } from "../../text/safe.js";
import type { FordRequest } from "./fields.js";
import type { CrossingChances, FordChances } from "./odds.js";
import { fordHeading } from "./text.js";
import { outcomeWords } from "./words.js";

export function fordOddsText({
  result,
  request,
  rules,
  mark,
  brief,
}: Report<FordRequest, FordChances & { gm: null }>): Page {
  return [
    fordHeading(request, rules, brief),
    [
      ...oddsBars(result.odds, fordLabel, mark(...result.rulings)),
      `Expected toll: ${mean(result.means.downOrDrowning.value)} of ${request.crossers.length} down or drowning`,
    ],
    brief ? [] : [outcomesTable(result.crossings)],
    [membersTable(result.crossings)],
  ];
}

const QUESTIONS: Record<string, string> = {
  allSafe: "Everyone is safe",
  anySinkhole: "Someone goes under",
  anyEncounter: "An encounter",
} satisfies Record<keyof FordChances["odds"], string>;

export function fordLabel(key: string): string {
  return QUESTIONS[key] ?? titled(outcomeWords(key));
}

function outcomesTable(crossings: CrossingChances[]): Line {
  const rows = crossings.map(({ name, odds }) => [
    printable(name),
    Object.entries<Exact>(odds)
      .map(([outcome, chance]) => unbroken(`${outcomeWords(outcome)} ${percent(chance)}`))
      .join(", "),
  ]);
  return table(["Crossing", "Outcomes"], rows);
}

function membersTable(crossings: CrossingChances[]): Line {
  const rows = crossings
    .flatMap(({ members }) => members)
    .map(({ name, odds: { down, downOrDrowning }, means }) => [
      printable(name),
      `${mean(means.damage.value)} hp`,
      down ? percent(down) : "no hp given",
      percent(downOrDrowning),
    ]);
  return table(["Member", "Mean damage", "Goes down", "Down or drowning"], rows, [1, 2, 3]);
}
