import type { Rulebook } from "../../tables/rulebook.js";
import { type Shown, shown } from "../engine/player-view.js";
import { fordText, outcomeCounts } from "../scenes/ford/text.js";
import { forecastText, reach } from "../scenes/navigation/forecast-text.js";
import { astray, plotText } from "../scenes/navigation/plot-text.js";
import { conditionsText, riverMouthText } from "../scenes/rivermouth/text.js";
import type { Result } from "../scenes/scenes.js";
import { shout } from "../text/paint.js";
import { counted, some, words } from "../text/phrases.js";
import { printable } from "../text/safe.js";

/** The players' text is written from the players' view, so it cannot hold what that lacks. */
export function sceneText(
  result: Result,
  rules: Rulebook,
  player: boolean,
  closing?: string[],
): string {
  switch (result.command) {
    case "rivermouth":
      return riverMouthText(shown(result, player), result.input, rules);
    case "ford":
      return fordText(shown(result, player), result.input, rules);
    case "forecast":
      return forecastText(shown(result, player), rules, closing);
    case "plot":
      return plotText(shown(result, player), result.input, rules, closing);
  }
}

/** One trial of many, on one line. */
export function trialLine(trial: number, result: Shown<Result>): string {
  const seed = result.seed !== null && `seed ${printable(result.seed)}`;
  return `${some(String(trial), gist(result), seed).join("  ")}\n`;
}

function gist(result: Shown<Result>): string {
  switch (result.command) {
    case "rivermouth":
      return `${shout(result.outcome ?? "")}  DC ${result.dc}, ${conditionsText({ ...result.conditions, rain: "none", fog: false })}`;
    case "ford":
      return outcomeCounts(result.crossings);
    case "forecast":
      return `${words(result.days[0]?.weather ?? "")}; ${result.total} ${reach(result)}`;
    case "plot": {
      const made = result.miles > 0 && counted(result.miles, "mile");
      const hurt = result.sailDamage > 0 && `${result.sailDamage} damage`;
      return `${shout(result.outcome)}  ${some(made, hurt, astray({ ...result, day: 0 })).join(", ")}`;
    }
  }
}
