import type { Season } from "../tables/fording.js";
import type { Waters } from "../tables/navigation.js";
import { roller } from "./engine/roll.js";
import type { TableOptions } from "./engine/setup.js";
import { read } from "./input/schema.js";
import { choice } from "./input/values.js";
import type { Crosser, Item } from "./rules/crossers.js";
import type { FordRequest } from "./scenes/ford/rule.js";
import type { ForecastRequest } from "./scenes/navigation/forecast-rule.js";
import type { PlotRequest } from "./scenes/navigation/plot-rule.js";
import { prepare } from "./scenes/play.js";
import type { RiverMouthRequest } from "./scenes/rivermouth/rule.js";
import {
  COMMANDS,
  type Command,
  FORD_SCENE,
  FORECAST_SCENE,
  type FordOdds,
  type FordResult,
  type ForecastOdds,
  type ForecastResult,
  type OddsResult,
  PLOT_SCENE,
  type PlotOdds,
  type PlotResult,
  RIVER_MOUTH_SCENE,
  type RiverMouthOdds,
  type RiverMouthResult,
} from "./scenes/scenes.js";

export type { Season } from "../tables/fording.js";
export type { Waters } from "../tables/navigation.js";
export type { Weather } from "../tables/weather.js";
export type { Exact } from "./dice/chance.js";
export type { Roll } from "./dice/dice.js";
export { type PlayerView, playerView } from "./engine/player-view.js";
export { type ErrorCode, ShoalError } from "./errors.js";
export { parseRules } from "./house-rules/file.js";
export type { HouseRules } from "./house-rules/settings.js";
export { type Party, parseParty } from "./party/file.js";
export { parseVoyage } from "./voyage/file.js";
export {
  forecastVoyage,
  forecastVoyageOdds,
  type VoyageForecastOptions,
} from "./voyage/forecast.js";
export { plotVoyage, plotVoyageOdds, type SailOptions } from "./voyage/sail.js";
export { type SimulateOptions, type Simulation, simulateVoyage } from "./voyage/simulate.js";
export { newVoyage, type VoyageOptions } from "./voyage/start.js";
export { type VoyageStatus, voyageStatus } from "./voyage/status.js";
export { undoVoyage, type Voyage } from "./voyage/voyage.js";
export type {
  FordOdds,
  FordResult,
  ForecastOdds,
  ForecastResult,
  PlotOdds,
  PlotResult,
  RiverMouthOdds,
  RiverMouthResult,
};

type Named<Shape extends { name: string }> = string | (Pick<Shape, "name"> & Partial<Shape>);

export type RiverMouthOptions = Partial<RiverMouthRequest> & TableOptions;

export interface FordOptions extends Partial<Omit<FordRequest, "crossers">>, TableOptions {
  season: Season;
  /** Each as a party file has it, or as text such as "Pip:1,small,luck=-1". */
  crossers?: readonly Named<Omit<Crosser, "gear"> & { gear: readonly Named<Item>[] }>[];
}

export type ForecastOptions = Partial<ForecastRequest> & TableOptions;

export type PlotOptions = Partial<PlotRequest> & TableOptions & { waters: Waters };

/** Crosses a river mouth under sail. Like all that follows, it throws `ShoalError` at bad input. */
export function rivermouth(options: RiverMouthOptions = {}): RiverMouthResult {
  return roller(RIVER_MOUTH_SCENE, RIVER_MOUTH_SCENE.read(options))();
}

/** Takes a party across a ford. */
export function ford(options: FordOptions): FordResult {
  return roller(FORD_SCENE, FORD_SCENE.read(options))();
}

/** Rolls the coming weather, and how much of it the navigator foresees. */
export function forecast(options: ForecastOptions = {}): ForecastResult {
  return roller(FORECAST_SCENE, FORECAST_SCENE.read(options))();
}

/** Sails one day. */
export function plot(options: PlotOptions): PlotResult {
  return roller(PLOT_SCENE, PLOT_SCENE.read(options))();
}

/** The exact odds of a scene. Nothing is rolled. */
export function odds(command: "rivermouth", options?: RiverMouthOptions): RiverMouthOdds;
export function odds(command: "ford", options: FordOptions): FordOdds;
export function odds(command: "forecast", options?: ForecastOptions): ForecastOdds;
export function odds(command: "plot", options: PlotOptions): PlotOdds;
export function odds(command: Command, options: object = {}): OddsResult {
  // The `input` of earlier odds has this key too.
  const { odds: _, ...request }: { odds?: true } = options ?? {};
  return prepare(read(choice(COMMANDS), command, ["command"]), request).odds();
}
