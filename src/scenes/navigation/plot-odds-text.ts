import type { Report } from "../../engine/report.js";
import { mean, oddsBars, percent } from "../../text/bars.js";
import { type Line, type Page, table } from "../../text/layout.js";
import { some, titled } from "../../text/phrases.js";
import type { PlotRequest } from "./fields.js";
import type { PlotChances, SailsChoice } from "./plot-odds.js";
import { plotHeading } from "./plot-text.js";

export function plotOddsText({
  result,
  request,
  rules,
  mark,
}: Report<PlotRequest, PlotChances & { gm: null }>): Page {
  const { hullDamage, sailDamage } = result.means;
  const damage = `Mean damage: ${mean(hullDamage.value)} hp to the hull, ${mean(sailDamage.value)} hp to the sails`;
  return [
    plotHeading(result, request, rules),
    oddsBars(result.odds, titled, mark(...result.rulings)),
    some(sailDamage.value > 0 && damage),
    some(result.choices.length > 0 && sailsTable(result.choices)),
  ];
}

function sailsTable(choices: SailsChoice[]): Line {
  const rows = choices.map(({ id, odds, means }) => [
    titled(id),
    percent(odds.sailsDamaged),
    `${mean(means.sailDamage.value)} hp`,
    mean(means.miles.value),
  ]);
  return table(["Choice", "Sails damaged", "Mean damage", "Mean miles"], rows, [1, 2, 3]);
}
