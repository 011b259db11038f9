import type { Season } from "../tables/fording.js";
import type { Waters } from "../tables/navigation.js";
import type { Envelope } from "./engine/result.js";
import { roller } from "./engine/roll.js";
import type { Scene } from "./engine/scene.js";
import { readSetup, type TableOptions } from "./engine/setup.js";
import { weigh } from "./engine/weigh.js";
import type { Crosser, Item } from "./party/crosser.js";
import type { FordRequest } from "./scenes/ford/fields.js";
import { FORD_SCENE, type FordOdds, type FordResult } from "./scenes/ford/scene.js";
import { type Command, type OddsResult, sceneOf } from "./scenes/index.js";
import type { ForecastRequest, PlotRequest } from "./scenes/navigation/fields.js";
import {
  FORECAST_SCENE,
  type ForecastOdds,
  type ForecastResult,
} from "./scenes/navigation/forecast-scene.js";
import { PLOT_SCENE, type PlotOdds, type PlotResult } from "./scenes/navigation/plot-scene.js";
import type { RiverMouthRequest } from "./scenes/rivermouth/fields.js";
import {
  RIVER_MOUTH_SCENE,
  type RiverMouthOdds,
  type RiverMouthResult,
} from "./scenes/rivermouth/scene.js";

export type { Season } from "../tables/fording.js";
export type { Waters } from "../tables/navigation.js";
export type { Weather } from "../tables/weather.js";
export type { Exact } from "./dice/chance.js";
export type { Roll } from "./dice/dice.js";
export type { PlayerView } from "./engine/result.js";
export { type ErrorCode, ShoalError } from "./errors.js";
export { parseRules } from "./house-rules/file.js";
export type { HouseRules } from "./house-rules/settings.js";
export { parseParty } from "./party/file.js";
export type { Party } from "./party/party.js";
export { playerView } from "./scenes/index.js";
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
  return rolled(RIVER_MOUTH_SCENE, options) as RiverMouthResult;
}

/** Takes a party across a ford. */
export function ford(options: FordOptions): FordResult {
  return rolled(FORD_SCENE, options) as FordResult;
}

/** Rolls the coming weather, and how much of it the navigator foresees. */
export function forecast(options: ForecastOptions = {}): ForecastResult {
  return rolled(FORECAST_SCENE, options) as ForecastResult;
}

/** Sails one day. */
export function plot(options: PlotOptions): PlotResult {
  return rolled(PLOT_SCENE, options) as PlotResult;
}

/** The exact odds of a scene. Nothing is rolled. */
export function odds(command: "rivermouth", options?: RiverMouthOptions): RiverMouthOdds;
export function odds(command: "ford", options: FordOptions): FordOdds;
export function odds(command: "forecast", options?: ForecastOptions): ForecastOdds;
export function odds(command: "plot", options: PlotOptions): PlotOdds;
export function odds(command: Command, options: object = {}): OddsResult {
  // The `input` of earlier odds has this key too.
  const { odds: _, ...request }: { odds?: true } = options ?? {};
  const scene = sceneOf(command);
  return weigh(readSetup(scene, request), scene.chances, scene.settings) as OddsResult;
}

function rolled(scene: Scene, options: object): Envelope {
  return roller(readSetup(scene, options), scene.resolve)();
}
