import { Enumerator } from "../dice/enumerate.js";
import type { Rolled, Scene, Weighed } from "../engine/scene.js";
import { readFord, readForecast, readPlot, readRiverMouth } from "../input/requests.js";
import { scoreWarnings } from "../party/crossers.js";
import { type FordChances, fordChances, PARTY_QUESTIONS } from "./ford/odds.js";
import { type FordFacts, type FordRequest, fordRiver } from "./ford/rule.js";
import { type ForecastChances, forecastChances } from "./navigation/forecast-odds.js";
import {
  type ForecastFacts,
  type ForecastRequest,
  forecastWeather,
} from "./navigation/forecast-rule.js";
import { type PlotChances, plotChances } from "./navigation/plot-odds.js";
import { type PlotFacts, type PlotRequest, plotDay } from "./navigation/plot-rule.js";
import {
  type RiverMouthChances,
  type RiverMouthChoice,
  riverMouthChances,
  riverMouthChoices,
} from "./rivermouth/odds.js";
import {
  crossRiverMouth,
  type RiverMouthFacts,
  type RiverMouthRequest,
} from "./rivermouth/rule.js";

/** `choices` is filled for a crew that scouts. */
type RiverMouthReport = RiverMouthFacts & { choices: RiverMouthChoice[]; gm: null };

export const RIVER_MOUTH_SCENE: Scene<
  "rivermouth",
  RiverMouthRequest,
  RiverMouthReport,
  RiverMouthChances
> = {
  command: "rivermouth",
  sections: ["rivermouth", "rulings.low-tide-swell"],
  read: readRiverMouth,
  resolve(request, rules, dice) {
    const facts = crossRiverMouth(request, rules, dice);
    const choices = request.scout
      ? riverMouthChoices({ ...request, ...facts.conditions }, rules, new Enumerator({}))
      : [];
    // Spelled out, because spreading `facts` makes a tally take twice as long.
    const { conditions, dc, outcome, xp, hoursWaited, hoursAground, repairGp, rulings } = facts;
    return {
      conditions,
      dc,
      outcome,
      xp,
      hoursWaited,
      hoursAground,
      repairGp,
      choices,
      gm: null,
      rulings,
    };
  },
  chances: (request, rules, exact) => riverMouthChances({ ...request, scout: false }, rules, exact),
  tallies: ({ outcome }) => (outcome === null ? [] : [outcome]),
};

export const FORD_SCENE: Scene<"ford", FordRequest, FordFacts & { gm: null }, FordChances> = {
  command: "ford",
  sections: ["ford", "rulings.ford", "rulings.natural-saves"],
  read: readFord,
  resolve: (request, rules, dice) => ({ ...fordRiver(request, rules, dice), gm: null }),
  chances: fordChances,
  tallies: ({ crossings }) =>
    Object.entries(PARTY_QUESTIONS)
      .filter(([, { of, each }]) => crossings[of](({ outcome }) => each(outcome)))
      .map(([question]) => question),
  doubts: ({ crossers }) => crossers.flatMap(scoreWarnings),
};

export const FORECAST_SCENE: Scene<"forecast", ForecastRequest, ForecastFacts, ForecastChances> = {
  command: "forecast",
  sections: ["navigation.forecast"],
  read: readForecast,
  resolve: forecastWeather,
  chances: forecastChances,
  tallies: ({ daysKnown }) => [String(daysKnown)],
};

export type VoyageState = "sailing" | "arrived" | "sunk";

/** `day` and `state` are null outside a voyage. */
type PlotReport = PlotFacts & { day: number | null; state: VoyageState | null };

export const PLOT_SCENE: Scene<"plot", PlotRequest, PlotReport, PlotChances> = {
  command: "plot",
  sections: ["navigation.waters", "navigation.ship", "navigation.speed", "weather"],
  read: readPlot,
  resolve: (request, rules, dice) => ({ day: null, state: null, ...plotDay(request, rules, dice) }),
  chances: plotChances,
  tallies: ({ outcome }) => [outcome],
};

export const SCENES = {
  rivermouth: RIVER_MOUTH_SCENE,
  ford: FORD_SCENE,
  forecast: FORECAST_SCENE,
  plot: PLOT_SCENE,
};

export type Command = keyof typeof SCENES;

export const COMMANDS = Object.keys(SCENES) as Command[];

export type RiverMouthResult = Rolled<"rivermouth", RiverMouthRequest, RiverMouthReport>;
export type FordResult = Rolled<"ford", FordRequest, FordFacts & { gm: null }>;
export type ForecastResult = Rolled<"forecast", ForecastRequest, ForecastFacts>;
export type PlotResult = Rolled<"plot", PlotRequest, PlotReport>;
export type Result = RiverMouthResult | FordResult | ForecastResult | PlotResult;

export type RiverMouthOdds = Weighed<"rivermouth", RiverMouthRequest, RiverMouthChances>;
export type FordOdds = Weighed<"ford", FordRequest, FordChances>;
export type ForecastOdds = Weighed<"forecast", ForecastRequest, ForecastChances>;
export type PlotOdds = Weighed<"plot", PlotRequest, PlotChances>;
export type OddsResult = RiverMouthOdds | FordOdds | ForecastOdds | PlotOdds;
