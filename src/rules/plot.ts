import type { Bearing, DayOutcome, Turn, Waters } from "../../tables/navigation.js";
import type { Rulebook } from "../../tables/rulebook.js";
import type { RulingId } from "../../tables/rulings.js";
import { DISORIENTING, STARLESS, type Weather } from "../../tables/weather.js";
import type { Dice } from "../dice/dice.js";
import {
  type Aid,
  canDouble,
  type Navigator,
  type Plotting,
  plottingCheck,
  starsCheck,
  watersDc,
} from "./navigator.js";
import { batter, milesMade, paceOf, type ShipsDay } from "./ship.js";
import { rollBearing } from "./weather.js";

export interface PlotRequest extends Navigator, ShipsDay {
  waters: Waters;
  advantage: boolean;
  disadvantage: boolean;
  /** Whether the ship starts the day lost. */
  lost: boolean;
  /** False when something besides the weather hides the stars. */
  stars: boolean;
  /** The waters of a second check in the evening. */
  recheck: Waters | null;
}

/** What earlier days of a voyage mean for this one. */
export interface Carryover {
  /** Ruling blown-off-course: false on the days of a spell that has had, or awaits, its blow. */
  mayBeBlown: boolean;
  /** Ruling voyage-track: lost where the crew believes the destination is. */
  holding: boolean;
}

export const DAY_ALONE: Carryover = { mayBeBlown: true, holding: false };

/** A near miss turns the intended heading; a worse one replaces it with a bearing. */
export type Drift = { turn: Turn; bearing: null } | { turn: null; bearing: Bearing };

export interface Blown {
  bearing: Bearing;
  hexes: number;
}

export interface Navigation {
  dc: number;
  outcome: DayOutcome;
  miles: number;
  seasick: boolean;
  aid: { plot: Aid | null; recheck: Aid | null };
  gm: { drift: Drift | null; blown: Blown | null };
  rulings: RulingId[];
}

export interface PlotFacts extends Navigation {
  weather: Weather;
  hullDamage: number;
  sailDamage: number;
}

export function plotDay(
  request: PlotRequest,
  rules: Rulebook,
  dice: Dice,
  carryover: Carryover = DAY_ALONE,
): PlotFacts {
  const battering = batter(request, rules, dice.apart("ship"));
  const { dc, outcome, miles, seasick, aid, gm, rulings } = navigate(
    request,
    rules,
    dice,
    carryover,
  );
  return {
    weather: request.weather,
    dc,
    outcome,
    hullDamage: battering.hullDamage,
    sailDamage: battering.sailDamage,
    miles,
    seasick,
    aid,
    gm,
    rulings: [...new Set([...battering.rulings, ...rulings])],
  };
}

/** The navigator's day: the morning's course, any second check, and the stars if lost. */
export function navigate(
  request: PlotRequest,
  rules: Rulebook,
  dice: Dice,
  carryover: Carryover,
): Navigation {
  const { weather } = request;
  const day: Navigation = {
    dc: watersDc(request.waters, request, rules.navigation),
    outcome: request.lost ? "lost" : "on-course",
    miles: 0,
    seasick:
      weather === "storms" &&
      !dice.check("seasick", { bonus: request.con, dc: rules.weather.storms.dc }),
    aid: { plot: null, recheck: null },
    gm: { drift: null, blown: null },
    rulings: [],
  };
  const hampered = day.seasick || DISORIENTING.includes(weather);
  const plotting = (dc: number): Plotting =>
    plottingCheck(request, dc, request.advantage, request.disadvantage || hampered);
  let nightDc = day.dc;

  if (weather === "typhoon") {
    day.outcome = "lost";
    if (carryover.mayBeBlown) blow(day, weather, rules, dice);
  } else if (carryover.holding) {
    day.rulings.push("voyage-track");
  } else {
    plotMorning(day, plotting(day.dc), request, rules, dice, carryover);
    if (request.recheck !== null) {
      nightDc = watersDc(request.recheck, request, rules.navigation);
      plotEvening(day, plotting(nightDc), dice);
    }
  }

  if (day.outcome !== "lost" || !request.stars) return day;
  if (STARLESS.includes(weather)) {
    day.rulings.push("stars");
    return day;
  }
  if (!request.lost || nightDc !== day.dc) day.rulings.push("stars");
  if (hampered) day.rulings.push("navigation-checks");
  if (dice.check("stars", starsCheck(request, nightDc, hampered))) day.outcome = "found";
  return day;
}

function plotMorning(
  day: Navigation,
  check: Plotting,
  request: PlotRequest,
  rules: Rulebook,
  dice: Dice,
  carryover: Carryover,
): void {
  day.aid.plot = check.aid;
  if (request.helper && canDouble(request)) day.rulings.push("help-or-double");
  if (request.lost) day.rulings.push("while-lost");

  const miss = check.dc - dice.score("plot", check);
  if (miss > 0) {
    day.outcome = "lost";
    if (request.weather === "gale" && carryover.mayBeBlown) {
      blow(day, request.weather, rules, dice);
      return;
    }
    day.rulings.push("failed-plot");
    day.gm.drift = rollDrift(miss, rules, dice);
  }

  day.miles = milesMade(request, rules.navigation);
  if (request.speed === rules.navigation.ship.speed) day.rulings.push("ship");
  if (paceOf(request) !== null) day.rulings.push("speed");
}

function plotEvening(day: Navigation, check: Plotting, dice: Dice): void {
  day.aid.recheck = check.aid;
  if (dice.check("recheck", check)) return;
  day.outcome = "lost";
  day.rulings.push("failed-plot");
}

/** Ruling failed-plot. */
function rollDrift(miss: number, rules: Rulebook, dice: Dice): Drift {
  const { drift } = rules.navigation;
  return miss <= drift.nearMiss
    ? { turn: dice.row("drift", drift), bearing: null }
    : { turn: null, bearing: rollBearing("drift", rules, dice) };
}

function blow(day: Navigation, weather: "gale" | "typhoon", rules: Rulebook, dice: Dice): void {
  day.gm.blown = rollBlown(weather, rules, dice);
  day.rulings.push("blown-off-course");
}

/** Ruling blown-off-course. */
export function rollBlown(weather: "gale" | "typhoon", rules: Rulebook, dice: Dice): Blown {
  return {
    bearing: rollBearing("blown", rules, dice),
    hexes: dice.amount("hexes", rules.navigation.blown[weather]),
  };
}
