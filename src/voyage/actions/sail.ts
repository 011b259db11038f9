import { does } from "../../../tables/weather.js";
import type { Given } from "../../dice/given.js";
import { type Ledger, ledgerOf, spareWarnings } from "../../dice/ledger.js";
import { readGiven } from "../../engine/given-dice.js";
import { DICE_FIELDS, type TableOptions } from "../../engine/setup.js";
import { optional, toggle, under } from "../../input/field.js";
import { record } from "../../input/record.js";
import { integer } from "../../input/values.js";
import { LIMITS } from "../../limits.js";
import { PLOT_FIELDS, seaDoubts } from "../../scenes/navigation/fields.js";
import type { ForecastResult } from "../../scenes/navigation/forecast-scene.js";
import type { Stop } from "../../scenes/navigation/plot-rule.js";
import type { PlotOdds, PlotResult } from "../../scenes/navigation/plot-scene.js";
import { FORECAST_ROLLS, PLOT_ROLLS } from "../../scenes/navigation/rolls.js";
import { type Morning, morningOf, type Orders, standingOrders } from "../day.js";
import { dayOdds, rollDay } from "../day-result.js";
import { type Acted, logged, refuseIfOver, type Trip } from "../trip.js";
import { isOver, type Standing } from "../voyage.js";
import { forecastSetup, rollForecast, todaysForecast } from "./forecast.js";

export interface SailOptions extends Orders, Omit<TableOptions, "rules" | "party"> {
  /** The most days to sail; 1 if left out. */
  days?: number;
}

/** What sailing takes in a voyage, beside the fields of a single day. */
export const RUN_FIELDS = under("Voyage:", {
  days: optional(
    integer(1, LIMITS.days),
    "sail until there is something to decide, n days at most",
  ),
  forecast: toggle("make each morning's forecast, and stop at a new foul front"),
  steer: toggle("spend the first day steering around the nearest foul front"),
});

const sailFields = record({ ...PLOT_FIELDS, ...RUN_FIELDS, ...DICE_FIELDS });

/** A run of days, between two of its steps. A step is a morning's forecast, or a day. */
export interface Run {
  trip: Trip;
  /** For every day. */
  orders: Orders;
  /** For the next day alone. */
  today: Orders;
  seed: string;
  given: Given;
  /** Null for a single day that nobody has counted. */
  daysLeft: number | null;
  forecasts: boolean;
  /** What the last step gave, and whether the run ends with it. */
  last: { result: PlotResult | ForecastResult; ends: boolean } | null;
}

/** Sails up to `days` days, stopping early wherever the players have something to decide. */
export function sail(trip: Trip, options: object): Acted<PlotResult | ForecastResult> {
  const results: (PlotResult | ForecastResult)[] = [];
  for (let run = stepOf(runOf(trip, options)); ; run = stepOf(run)) {
    results.push(run.last.result);
    if (run.last.ends) return { voyage: run.trip.voyage, results };
  }
}

export function runOf(trip: Trip, options: object): Run {
  const {
    days = null,
    forecast = false,
    seed = trip.voyage.seed,
    roll,
    add,
    ...stated
  } = sailFields.read(options);
  refuseIfOver(trip.standing);
  const { lost, waters, steer, ...orders } = stated;
  const rolls = { ...PLOT_ROLLS, ...(forecast && { forecast: FORECAST_ROLLS.forecast }) };
  const given = readGiven({ roll, add }, () => rolls, trip.rules);
  return {
    trip,
    orders,
    today: { lost, waters, steer },
    seed,
    given,
    daysLeft: days,
    forecasts: forecast,
    last: null,
  };
}

export function forecastsNext({ trip, forecasts }: Run): boolean {
  return forecasts && todaysForecast(trip) === undefined;
}

export function stepOf(run: Run): Run & { last: NonNullable<Run["last"]> } {
  let { used, spare } = ledgerOf(run.given, new Map());
  const account = (ledger: Ledger): void => {
    ({ used, spare } = ledger);
  };
  const {
    result: rolled,
    after,
    stop,
  } = forecastsNext(run) ? morningsForecast(run, account) : daysSailing(run, account);
  const sailed = rolled.command === "plot";
  const ends = stop !== null || (sailed && run.daysLeft === null);
  const result = {
    ...rolled,
    stop,
    warnings: [...seaDoubts(run.orders), ...(ends ? spareWarnings(spare) : [])],
    input: { ...rolled.input, ...used },
  } as PlotResult | ForecastResult;
  return {
    ...run,
    ...(sailed && { today: {}, daysLeft: run.daysLeft && run.daysLeft - 1 }),
    trip: logged(run.trip, result, after),
    given: spare,
    last: { result, ends },
  };
}

interface Step {
  result: PlotResult | ForecastResult;
  after: Standing;
  stop: Stop | null;
}

function morningsForecast(
  { trip, orders, today, seed, given }: Run,
  account: (ledger: Ledger) => void,
): Step {
  const { advantage, disadvantage, ...notOnlyForPlotting } = orders;
  const { result, after } = rollForecast(
    trip,
    forecastSetup(trip, notOnlyForPlotting, seed, given),
    account,
  );
  // A captain who already means to steer has nothing more to decide.
  const isNews = after.fronts.length > trip.standing.fronts.length && !today.steer;
  return { result, after, stop: isNews ? "front" : null };
}

function daysSailing(run: Run, account: (ledger: Ledger) => void): Step {
  const { result, after } = rollDay(run.trip, morningIn(run), run, account);
  return { result, after, stop: run.daysLeft === null ? null : stopAt(after, run) };
}

function stopAt(standing: Standing, { daysLeft, orders: { weather } }: Run): Stop | null {
  const { state, lost, spell, day } = standing;
  if (state !== "sailing") return state;
  if (isOver(standing)) return "limit";
  if (lost) return "lost";
  if (daysLeft === 1) return "days";
  const begins = weather ?? (spell.firstDay === day + 1 ? spell.weather : null);
  return begins !== null && does(begins, "blows") ? "tempest" : null;
}

function morningIn({ trip, orders, today }: Run): Morning {
  return morningOf(trip.standing, standingOrders(trip), { ...orders, ...today }, trip.route);
}

export function oddsOf(run: Run): PlotOdds {
  return dayOdds(run.trip, morningIn(run), run);
}
