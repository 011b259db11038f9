import type { Rulebook } from "../../../tables/rulebook.js";
import { signed } from "../../dice/notation.js";
import type { Report } from "../../engine/report.js";
import { columns, type Line, type Page, wrapped } from "../../text/layout.js";
import { paint } from "../../text/paint.js";
import { capitalised, die, some } from "../../text/phrases.js";
import { printable } from "../../text/safe.js";
import { crossingRows } from "./crossing-text.js";
import type { Member } from "./events.js";
import type { FordRequest } from "./fields.js";
import { type Crossing, type FordFacts, fordDc, isEncounter } from "./rule.js";

/** From this many crossings on, the worst news is repeated at the end. */
const LARGE_PARTY = 5;

export function fordText(report: Report<FordRequest, FordFacts>): Page {
  const { result, request, rules } = report;
  return [
    [fordHeading(request, rules)],
    [columns(crossingRows(report), [1])],
    closing(result.crossings),
  ];
}

export function fordHeading(request: FordRequest, { ford }: Rulebook): Line {
  const { season, rain } = request;
  const { dc, die: eventDie } = ford.seasons[season];
  const wet =
    rain === "none"
      ? ""
      : ` (${season} ${dc}, ${rain === "light" ? "light rain" : rain} ${signed(ford.rain[rain])})`;
  const check = `Reflex ${paint.bold(`DC ${fordDc(request, ford)}`)}${wet}, event die ${die(eventDie)}`;
  return wrapped(check, paint.bold(`${capitalised(season)} ford: `));
}

/** How many crossings had each outcome, such as "3 safe, 1 swept". */
export function outcomeCounts(crossings: Crossing[]): string {
  const counts = new Map<string, number>([["safe", 0]]);
  for (const { outcome } of crossings) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  return some(...[...counts].map(([outcome, count]) => count > 0 && `${count} ${outcome}`)).join(
    ", ",
  );
}

function closing(crossings: Crossing[]): Line[] {
  if (crossings.length < 2) return [];
  const who = (test: (member: Member, crossing: Crossing) => boolean): string[] =>
    crossings.flatMap((crossing) =>
      crossing.members
        .filter((member) => test(member, crossing))
        .map(({ name }) => printable(name)),
    );
  const down = who((member) => member.down);
  const worst: [string, string[]][] = [
    ["Drowning", who((_, { outcome }) => outcome === "sinkhole")],
    ["Down", down],
    ["Still freezing", who(({ stillFreezing }) => stillFreezing)],
    ["Swept away", who((_, { outcome }) => outcome === "swept")],
    ["Must choose", who((_, { outcome }) => outcome === "sinking")],
    ["Encounter", who((_, { outcome }) => isEncounter(outcome))],
  ];
  const rows = worst
    .filter(([, names]) => names.length > 0 && crossings.length >= LARGE_PARTY)
    .map(([label, names]) => [paint.bold(label), names.join(", ")]);
  const fallen = down.length > 0 ? `; ${down.length} down` : "";
  return [
    columns(rows),
    wrapped(`${outcomeCounts(crossings)}${fallen}`, `${crossings.length} crossings: `),
  ];
}
