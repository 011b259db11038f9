import type { Rulebook } from "../../tables/rulebook.js";
import type { Exact, Odds } from "../dice/chance.js";
import { signed } from "../dice/notation.js";
import type { CrossingChances } from "../scenes/ford/odds.js";
import { fordHeading } from "../scenes/ford/text.js";
import { forecastCheck } from "../scenes/navigation/forecast-rule.js";
import type { SailsChoice } from "../scenes/navigation/plot-odds.js";
import { plotHeading } from "../scenes/navigation/plot-text.js";
import type { RiverMouthRequest } from "../scenes/rivermouth/rule.js";
import { choicesTable, conditionsText } from "../scenes/rivermouth/text.js";
import type { OddsResult } from "../scenes/scenes.js";
import { bar, mean, percent } from "../text/bars.js";
import { footer } from "../text/footer.js";
import { columns, page, table, unbroken, wrapped } from "../text/layout.js";
import { paint } from "../text/paint.js";
import { capitalised, counted, some, words } from "../text/phrases.js";
import { printable } from "../text/safe.js";

/** Odds hold no secret, so the players are shown the same text. */
export function oddsText(result: OddsResult, rules: Rulebook): string {
  const [heading = [], ...details] = partsOf(result, rules);
  const chances = Object.entries(result.odds as Odds<string>).flatMap(([key, chance]) =>
    chance ? [[labelOf(key), percent(chance), bar(chance.value)]] : [],
  );
  const title = paint.bold(`Exact odds${result.rulings.length > 0 ? "*" : ""}`);
  return page(heading, [title, ...columns(chances, [1])], ...details, footer(result, rules));
}

const LABELS: Record<string, string> = {
  allSafe: "Everyone is safe",
  anySinkhole: "Someone goes under",
  anyEncounter: "An encounter",
  0: "Only today",
};

/** A key of `odds` or `counts`, in words. */
export function labelOf(key: string): string {
  return (
    LABELS[key] ?? (/^\d+$/.test(key) ? `${counted(key, "day")} ahead` : capitalised(words(key)))
  );
}

/** The heading, then whatever follows the bars. */
function partsOf(result: OddsResult, rules: Rulebook): string[][] {
  switch (result.command) {
    case "rivermouth":
      return [
        riverMouthHeading(result.input),
        [`Mean repair bill: ${mean(result.means.repairGp.value)} gp`],
        choicesTable(result.choices),
      ];
    case "ford":
      return [
        fordHeading(result.input, rules),
        crossingsTable(result.crossings),
        membersTable(result.crossings),
      ];
    case "forecast": {
      const { bonus, mode } = forecastCheck(result.input);
      const edge = mode === "normal" ? "" : ` with ${mode}`;
      return [[`${paint.bold("Forecast:")} days of weather known at ${signed(bonus)}${edge}`]];
    }
    case "plot": {
      const { hullDamage, sailDamage } = result.means;
      const damage = `Mean damage: ${mean(hullDamage.value)} hp to the hull, ${mean(sailDamage.value)} hp to the sails`;
      return [
        plotHeading(result, result.input, rules),
        some(sailDamage.value > 0 && damage),
        sailsTable(result.choices),
      ];
    }
  }
}

function riverMouthHeading(request: RiverMouthRequest): string[] {
  const open = (["tide", "waves", "light"] as const).filter(
    (condition) => request[condition] === null,
  );
  const conditions = some(
    conditionsText(request),
    open.length > 0 && `${open.join(", ")} left to the dice`,
  );
  const crew = some(
    `Helm ${signed(request.bonus)}`,
    request.take10 && "taking 10",
    request.spotter !== null && `spotter ${signed(request.spotter)}`,
    request.wait.length > 0 && `waiting for the ${request.wait.join(" and the ")}`,
  );
  return [...wrapped(conditions.join("; "), paint.bold("River mouth: ")), crew.join(", ")];
}

function crossingsTable(crossings: CrossingChances[]): string[] {
  const rows = crossings.map(({ name, odds }) => [
    printable(name),
    Object.entries<Exact>(odds)
      .map(([outcome, chance]) => unbroken(`${outcome} ${percent(chance)}`))
      .join(", "),
  ]);
  return table(["Crossing", "Outcomes"], rows);
}

function membersTable(crossings: CrossingChances[]): string[] {
  const rows = crossings
    .flatMap(({ members }) => members)
    .map(({ name, odds: { down }, means }) => [
      printable(name),
      `${mean(means.damage.value)} hp`,
      down ? percent(down) : "no hp given",
    ]);
  return table(["Member", "Mean damage", "Goes down"], rows, [1, 2]);
}

function sailsTable(choices: SailsChoice[]): string[] {
  if (choices.length === 0) return [];
  const rows = choices.map(({ id, odds, means }) => [
    labelOf(id),
    percent(odds.sailsDamaged),
    `${mean(means.sailDamage.value)} hp`,
    mean(means.miles.value),
  ]);
  return table(["Choice", "Sails damaged", "Mean damage", "Mean miles"], rows, [1, 2, 3]);
}
