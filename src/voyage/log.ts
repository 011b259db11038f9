import type { Shown } from "../engine/result.js";
import { shown } from "../scenes/index.js";
import type { ForecastResult } from "../scenes/navigation/forecast-scene.js";
import { frontText, runsOf } from "../scenes/navigation/forecast-text.js";
import type { PlotResult } from "../scenes/navigation/plot-scene.js";
import { astray, damageText, endingOf } from "../scenes/navigation/plot-text.js";
import { printed, wrapped } from "../text/layout.js";
import { capitalised, compass, counted, hexes, some, words } from "../text/phrases.js";
import { markdownText } from "../text/safe.js";
import { voyageStatus } from "./status.js";
import type { Voyage } from "./voyage.js";

/** The ship's log in Markdown, for campaign notes. */
export function logText(voyage: Voyage, title: string, player: boolean): string {
  const { seed, day, state, lost, hull, sails, believed, gm } = voyageStatus(voyage, { player });
  const plan = `Bound ${hexes(voyage.hexes)} ${compass(voyage.bearing)}, starting in ${voyage.waters} waters.`;
  const entries = voyage.entries.map(({ result }) =>
    wrapped(
      result.command === "plot"
        ? dayEntry(shown(result, player))
        : forecastEntry(shown(result, player)),
      "- ",
    ),
  );
  const ending = some(
    state === "sailing"
      ? `After ${counted(day, "day")}: ${lost ? "lost, with a reckoned " : ""}${hexes(believed.hexesToGo)} to go.`
      : `**${capitalised(state)} on day ${day}.**`,
    `Hull ${hull} of ${voyage.ship.hull}, sails ${sails} of ${voyage.ship.sailHp}.`,
    gm && lost && state === "sailing" && `*GM: truly ${hexes(gm.hexesToGo)} to go.*`,
  );
  return printed([
    [`# Ship's log: ${markdownText(title)}`],
    some(plan, seed !== null && `Seed: ${markdownText(seed)}`),
    entries,
    [wrapped(ending.join(" "))],
  ]);
}

const OUTCOME_WORDS = {
  "on-course": "On course.",
  found: "Lost, then found by the stars.",
  lost: "Lost.",
  arrived: "Landfall.",
  sunk: "She went down.",
};

function dayEntry(day: Shown<PlotResult>): string {
  const [hidden, damage] = [astray(day), damageText(day)];
  return some(
    `**Day ${day.day}**, ${words(day.weather)}: ${counted(day.miles, "mile")}.`,
    OUTCOME_WORDS[endingOf(day)],
    day.seasick && "The navigator was seasick.",
    damage && `Took ${damage}.`,
    hidden && `*GM: ${hidden}.*`,
  ).join(" ");
}

function forecastEntry({ days, fronts }: Shown<ForecastResult>): string {
  const known = runsOf(days).map((run) => `${run.days.toLowerCase()} ${words(run.weather)}`);
  return some(
    `Forecast: ${known.join(", ")}.`,
    fronts.length > 0 && `Coming: ${fronts.map(frontText).join("; ")}.`,
  ).join(" ");
}
