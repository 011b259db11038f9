import type { Rulebook } from "../../../tables/rulebook.js";
import type { AnyView } from "../../engine/result.js";
import type { ForecastResult } from "../../scenes/navigation/forecast-scene.js";
import type { Stop } from "../../scenes/navigation/plot-rule.js";
import type { PlotResult } from "../../scenes/navigation/plot-scene.js";
import {
  damageText,
  detourText,
  driftText,
  endingOf,
  shoutEnding,
} from "../../scenes/navigation/plot-text.js";
import { columns } from "../../text/columns.js";
import { type FooterFacts, footer, footerFactsOf, type Mark, marker } from "../../text/footer.js";
import type { Line, Page, View } from "../../text/layout.js";
import { paint } from "../../text/paint.js";
import { compact, counted, weatherWords } from "../../text/phrases.js";
import { runsText } from "./actions.js";

export type Steps = AnyView<PlotResult | ForecastResult>[];

export function daysPage(steps: Steps, rules: Rulebook, view: View): Page {
  const [stop, footerFacts] = [steps.at(-1)?.stop, footerFactsOfAll(steps)];
  const rows = dayRows(steps, view, marker(footerFacts, view));
  return [compact(rows, stop && STOP_WORDS[stop]), footer(footerFacts, rules, view)];
}

/** A line for each day, and one for each forecast. */
export function dayRows(steps: Steps, { brief }: View, mark: Mark = () => ""): Line {
  return columns(
    steps.map((step) =>
      step.command === "plot"
        ? dayRow(step, mark(...step.rulings), brief)
        : forecastRow(step, brief),
    ),
  );
}

export function footerFactsOfAll(steps: Steps): FooterFacts {
  const footerFacts = steps.map(footerFactsOf);
  return {
    rulings: [...new Set(footerFacts.flatMap(({ rulings }) => rulings))],
    houseRules: [...new Set(footerFacts.flatMap(({ houseRules }) => houseRules))],
    seed: steps[0]?.seed ?? null,
  };
}

/** The end of a voyage speaks for itself, as does a run that had all its days. */
const STOP_WORDS: Partial<Record<Stop, string>> = {
  lost: "Stopped: the ship is lost.",
  tempest: "Stopped: a tempest is about to begin.",
  front: "Stopped before sailing: the forecast shows foul weather ahead.",
};

function dayRow(day: AnyView<PlotResult>, mark: string, brief: boolean): string[] {
  const checks = day.rolls.filter(({ id }) => id === "plot" || id === "recheck" || id === "stars");
  const { lost, waters } = day.input ?? day.known;
  const hidden = driftText(day);
  const news = compact(
    lost && checks[0]?.id === "plot" && "began lost",
    day.enteredWaters && `now in ${waters} waters`,
    detourText(day),
    endingOf(day) === "lost" && !checks.some(({ id }) => id === "stars") && "no stars",
    day.seasick && "seasick",
    damageText(day),
    hidden && `GM: ${hidden}`,
  );
  const [plot, ...later] = checks.map(
    ({ id, total, dc }) => `${id === "plot" ? "" : `${id} `}${total} vs ${dc}`,
  );
  const told = [
    `${shoutEnding(endingOf(day))}${mark}`,
    counted(day.miles, "mile"),
    ...(brief ? [] : later),
    ...news,
  ];
  return [`Day ${day.day}`, weatherWords(day), brief ? "" : (plot ?? ""), told.join("; ")];
}

function forecastRow(forecast: AnyView<ForecastResult>, brief: boolean): string[] {
  const news = runsText(forecast.days);
  const row = [
    `Day ${forecast.days[0]?.day}`,
    "forecast",
    brief ? "" : String(forecast.total),
    news,
  ];
  return forecast.stop === null ? row.map((cell) => paint.dim(cell)) : row;
}
