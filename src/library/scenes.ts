import { entriesOf, refuse } from "../input/kind.js";
import type { FordOdds, FordResult } from "../scenes/ford/scene.js";
import { type Command, type OddsResult, sceneOf } from "../scenes/index.js";
import type { ForecastOdds, ForecastResult } from "../scenes/navigation/forecast-scene.js";
import type { PlotOdds, PlotResult } from "../scenes/navigation/plot-scene.js";
import type { RiverMouthOdds, RiverMouthResult } from "../scenes/rivermouth/scene.js";
import type {
  FordOptions,
  ForecastOptions,
  OutputOptions,
  PlotOptions,
  RiverMouthOptions,
  SceneRequest,
} from "./options.js";
import { run } from "./run.js";

/** Crosses a river mouth under sail. */
export function rivermouth(options: RiverMouthOptions = {}): RiverMouthResult {
  return answerFor("rivermouth", options) as RiverMouthResult;
}

/** Takes a party across a ford. */
export function ford(options: FordOptions): FordResult {
  return answerFor("ford", options) as FordResult;
}

/** Rolls the coming weather, and how much of it the navigator foresees. */
export function forecast(options: ForecastOptions = {}): ForecastResult {
  return answerFor("forecast", options) as ForecastResult;
}

/** Sails one day. */
export function plot(options: PlotOptions): PlotResult {
  return answerFor("plot", options) as PlotResult;
}

/** The exact odds of a scene. Nothing is rolled. */
export function odds(command: "rivermouth", options?: RiverMouthOptions): RiverMouthOdds;
export function odds(command: "ford", options: FordOptions): FordOdds;
export function odds(command: "forecast", options?: ForecastOptions): ForecastOdds;
export function odds(command: "plot", options: PlotOptions): PlotOdds;
export function odds(command: Command, options: object = {}): OddsResult {
  return answerFor(command, options ?? {}, { odds: true }) as OddsResult;
}

function answerFor(name: Command, options: object, output: OutputOptions = {}): object {
  const { command } = sceneOf(name);
  const request: Record<string, unknown> = {
    command,
    ...Object.fromEntries(entriesOf(options)),
    ...output,
  };
  if (sceneOf(request.command).command !== command)
    refuse(`this function rolls only ${command}; use run`, "conflict", ["command"]);
  return run(request as unknown as SceneRequest);
}
