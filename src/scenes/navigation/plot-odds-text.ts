import { SAILS } from "../../../tables/navigation.js";
import { does } from "../../../tables/weather.js";
import { Enumerator } from "../../dice/enumerate.js";
import type { Given } from "../../dice/given.js";
import type { Report } from "../../engine/report.js";
import { foldWord } from "../../input/words.js";
import { mean, oddsBars, percent } from "../../text/bars.js";
import { table } from "../../text/columns.js";
import type { Menu, Option } from "../../text/dialogue.js";
import type { Line, Page } from "../../text/layout.js";
import { compact, titled } from "../../text/phrases.js";
import type { PlotRequest } from "./fields.js";
import { type PlotChances, plotChances, type SeaChoice } from "./plot-odds.js";
import type { PlotFacts } from "./plot-rule.js";
import { plotHeading } from "./plot-text.js";

export function plotOddsText({
  result,
  request,
  rules,
  mark,
  brief,
}: Report<PlotRequest, PlotChances & { gm: null }>): Page {
  const { hullDamage, sailDamage } = result.means;
  const damage = `Mean damage: ${mean(hullDamage.value)} hp to the hull, ${mean(sailDamage.value)} hp to the sails`;
  return [
    plotHeading(result, request, rules, brief),
    oddsBars(result.odds, titled, mark(...result.rulings)),
    compact(sailDamage.value > 0 && damage),
    choicesText(result.choices),
  ];
}

/** Numbered from `first`, where they are to be chosen by number. */
export function choicesText(choices: SeaChoice[], first?: number): Line[] {
  const label = (words: string, at: number): string =>
    first === undefined ? words : `${first + at} ${words}`;
  const sails = choices.filter(({ id }) => id !== "steer");
  const rows = sails.map(({ id, odds, means }, at) => [
    label(titled(id), at),
    percent(odds.sailsDamaged),
    `${mean(means.sailDamage.value)} hp`,
    mean(means.miles.value),
  ]);
  const steer = choices.find(({ id }) => id === "steer");
  return compact<Line>(
    rows.length > 0 &&
      table(["Choice", "Sails damaged", "Mean damage", "Mean miles"], rows, [1, 2, 3]),
    steer &&
      `${label("Steer", rows.length)}: takes the day, and avoids the foul weather ${percent(steer.odds.steered)} of the time.`,
  );
}

export function sailsMenu(
  { result, request, rules }: Report<PlotRequest, PlotFacts>,
  stated: object,
  given: Given,
): Menu | null {
  const heading = plotHeading(result, request, rules, false);
  if ("sails" in stated || !does(request.weather, "tears-sails"))
    return { lines: heading, options: [] };
  const { choices } = plotChances(request, rules, new Enumerator(given));
  return {
    lines: [...heading, "", ...choicesText(choices, 1)],
    options: choices.map(seaOption),
  };
}

export function seaOption({ id }: SeaChoice): Option {
  const sails = SAILS.find((each) => id === `sails-${each}`);
  return sails
    ? { words: [sails, foldWord(id)], fields: { sails } }
    : { words: [id], fields: { steer: true } };
}
