import { DAY_OUTCOMES, type DayOutcome } from "../../../tables/navigation.js";
import type { Rulebook } from "../../../tables/rulebook.js";
import { does } from "../../../tables/weather.js";
import type { Roll } from "../../dice/dice.js";
import type { Shown } from "../../engine/player-view.js";
import { footer, star } from "../../text/footer.js";
import { columns, page, wrapped } from "../../text/layout.js";
import { paint, shout } from "../../text/paint.js";
import { capitalised, compass, counted, hexes, some, words } from "../../text/phrases.js";
import { rollRow, TOTALS, verdict } from "../../text/rolls.js";
import type { PlotResult } from "../scenes.js";
import type { Aid } from "./checks.js";
import { effectOf } from "./forecast-text.js";
import { type PlotRequest, starsShow } from "./plot-rule.js";
import { paceOf } from "./ship.js";

type Report = Shown<PlotResult>;

export function plotText(
  result: Report,
  request: PlotRequest,
  rules: Rulebook,
  closing: string[] = [],
): string {
  const outcome = endingOf(result);
  const hidden =
    outcome === "lost" && !starsShow(request) && `No stars tonight.${star(result, "stars")}`;
  const meaning = { ...DAY_OUTCOMES, arrived: "Land ahead.", sunk: "The hull gives way." }[outcome];
  const offCourse = astray(result);
  const ending = [
    ...wrapped(some(meaning, hidden).join(" "), `${shout(outcome)}  `),
    ...wrapped(
      `${capitalised(some(progress(result, request, rules), damageText(result)).join("; "))}.`,
    ),
    ...(offCourse ? wrapped(`${offCourse}*`, paint.bold("GM only: ")) : []),
  ];
  return page(
    plotHeading(result, request, rules),
    columns(
      result.rolls.map((roll) =>
        rollRow(capitalised(roll.id), roll, meaningOf(roll, result, request)),
      ),
      TOTALS,
    ),
    ending,
    footer(result, rules),
    closing,
  );
}

/** The end of a voyage is bigger news than how its last day was navigated. */
export function endingOf({ state, outcome }: Report): DayOutcome | "arrived" | "sunk" {
  return state === "arrived" || state === "sunk" ? state : outcome;
}

export function plotHeading(
  { dc, day }: { dc: number; day?: number | null },
  { weather, waters, map, lost }: PlotRequest,
  rules: Rulebook,
): string[] {
  const title = `${day ? `Day ${day}` : "At sea"}, ${words(weather)}: `;
  const terms = `${waters} waters, ${map ? "with a" : "no"} map${lost ? "; the day starts lost" : ""}`;
  return [
    ...wrapped(`${paint.bold(title)}${effectOf(weather, rules)}`),
    ...(does(weather, "halts") ? [] : wrapped(`Navigation ${paint.bold(`DC ${dc}`)} (${terms})`)),
  ];
}

const AID_WORDS: Record<Aid, string> = {
  helper: "with the helper",
  doubled: "proficiency doubled",
};

function meaningOf(roll: Roll, result: Report, request: PlotRequest): string {
  const aided = (aid: Aid | null): string =>
    aid ? `, ${AID_WORDS[aid]}${star(result, "help-or-double")}` : "";
  switch (roll.id) {
    case "ship":
      return (
        verdict(
          roll,
          does(result.weather, "tears-sails") ? "the sails hold" : "saves, for half damage",
          "fails",
        ) + star(result, "ship")
      );
    case "damage":
      return does(result.weather, "tears-sails") ? "to the sails" : "to hull and sails*";
    case "seasick":
      return verdict(roll, "keeps their sea legs", "seasick, at disadvantage today");
    case "plot": {
      const miss = `misses by ${result.dc - roll.total}${star(result, "failed-plot")}`;
      return (
        verdict(roll, request.lost ? "holds the heading*" : "succeeds", miss) +
        aided(result.aid.plot)
      );
    }
    case "recheck":
      return verdict(roll, "succeeds", "fails*") + aided(result.aid.recheck);
    case "stars": {
      const doubled = request.survival && request.prof > 0 ? ", with Survival" : "";
      return (
        verdict(roll, "a fix", "no fix") + star(result, "stars", "navigation-checks") + doubled
      );
    }
    default:
      return paint.dim("GM only");
  }
}

function progress(result: Report, request: PlotRequest, { navigation }: Rulebook): string {
  if (star(result, "voyage-track")) return "no land in sight, so the ship holds her place*";
  if (result.miles === 0) return "no progress";
  const pace = paceOf(request);
  const why = pace ? ` (${request.speed} x ${navigation.speed[pace]}, ${words(pace)})` : "";
  return counted(result.miles, "mile") + why + star(result, "ship", "speed");
}

export function damageText({ hullDamage, sailDamage }: Report): string {
  if (hullDamage > 0) return `${hullDamage} damage to hull and to sails`;
  return sailDamage > 0 ? `${sailDamage} damage to the sails` : "";
}

/** Where the ship truly went, which only the GM's view holds. */
export function astray({ gm, weather, day }: Report): string {
  const { drift, blown } = gm ?? {};
  const when = does(weather, "halts") && day === null ? ` when the ${weather} ends` : "";
  const turn = drift?.turn === "ahead" ? "straight on" : `one hex side to ${drift?.turn}`;
  return some(
    blown && `blown ${hexes(blown.hexes)} ${compass(blown.bearing)}${when}`,
    drift && `drifts ${drift.bearing ? compass(drift.bearing) : turn}`,
  ).join(", then ");
}
