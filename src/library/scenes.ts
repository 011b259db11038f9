import type { Season } from "../../tables/fording.js";
import type { Waters } from "../../tables/navigation.js";
import type { PlayerView } from "../engine/result.js";
import type { TableOptions } from "../engine/setup.js";
import type { Summary } from "../engine/tally.js";
import { entriesOf, refuse } from "../input/kind.js";
import type { Crosser, Item } from "../party/crosser.js";
import type { FordRequest } from "../scenes/ford/fields.js";
import type { FordOdds, FordResult } from "../scenes/ford/scene.js";
import { type Command, type OddsResult, sceneOf } from "../scenes/index.js";
import type { ForecastRequest, PlotRequest } from "../scenes/navigation/fields.js";
import type { ForecastOdds, ForecastResult } from "../scenes/navigation/forecast-scene.js";
import type { PlotOdds, PlotResult } from "../scenes/navigation/plot-scene.js";
import type { RiverMouthRequest } from "../scenes/rivermouth/fields.js";
import type { RiverMouthOdds, RiverMouthResult } from "../scenes/rivermouth/scene.js";
import { answerTo, type Extras, firstOpenRoll, type NextRoll } from "./run.js";

type Named<Shape extends { name: string }> = string | (Pick<Shape, "name"> & Partial<Shape>);

/** As a party file has it, or as text such as "Pip:1,small,luck=-1". */
export type CrosserOption = Named<Omit<Crosser, "gear"> & { gear: readonly Named<Item>[] }>;

export type RiverMouthOptions = Partial<RiverMouthRequest> & TableOptions;

export interface FordOptions extends Partial<Omit<FordRequest, "crossers" | "with">>, TableOptions {
  season: Season;
  crossers?: readonly CrosserOption[];
  with?: readonly CrosserOption[];
  without?: readonly string[];
}

export type ForecastOptions = Partial<ForecastRequest> & TableOptions;

export type PlotOptions = Partial<PlotRequest> & TableOptions & { waters: Waters };

interface ByCommand {
  rivermouth: { options: RiverMouthOptions; rolled: RiverMouthResult; weighed: RiverMouthOdds };
  ford: { options: FordOptions; rolled: FordResult; weighed: FordOdds };
  forecast: { options: ForecastOptions; rolled: ForecastResult; weighed: ForecastOdds };
  plot: { options: PlotOptions; rolled: PlotResult; weighed: PlotOdds };
}

/** How a request is to be answered. */
interface Manner {
  id?: string | number;
  odds?: boolean;
  player?: boolean;
  /** With `summary`, for one tally. */
  count?: number;
  summary?: boolean;
  text?: boolean;
  brief?: boolean;
  why?: boolean;
}

/** A line of a batch. */
export type SceneRequest = {
  [Name in keyof ByCommand]: { command: Name } & ByCommand[Name]["options"] & Manner;
}[keyof ByCommand];

/** `Yes` where a request has this key on, `No` where it has not, and either where its type cannot tell. */
type If<Asked, Key extends string, Yes, No> = Key extends keyof Asked
  ? Asked[Key] extends true
    ? Yes
    : true extends Asked[Key]
      ? Yes | No
      : No
  : No;

type Whole<Asked extends SceneRequest> = If<
  Asked,
  "odds",
  ByCommand[Asked["command"]]["weighed"],
  If<Asked, "summary", Summary, ByCommand[Asked["command"]]["rolled"]>
>;

/** What `run` gives for a request. */
export type Answer<Asked extends SceneRequest = SceneRequest> = If<
  Asked,
  "player",
  PlayerView<Whole<Asked>>,
  Whole<Asked>
> &
  If<Asked, "text", Extras & { text: string }, Extras>;

/** Answers a request as a batch does. Like all that follows, it throws `ShoalError` at bad input. */
export function run<const Asked extends SceneRequest>(request: Asked): Answer<Asked> {
  return answerTo(request) as Answer<Asked>;
}

/** For a seeded request, the first d20 that was not given, or null once there is none. */
export function nextRoll(request: SceneRequest): NextRoll | null {
  return firstOpenRoll(request);
}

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

function answerFor(name: Command, options: object, manner: Manner = {}): object {
  const { command } = sceneOf(name);
  const request: Record<string, unknown> = {
    command,
    ...Object.fromEntries(entriesOf(options)),
    ...manner,
  };
  if (sceneOf(request.command).command !== command)
    refuse(`this function rolls only ${command}; use run`, "conflict", ["command"]);
  return answerTo(request);
}
