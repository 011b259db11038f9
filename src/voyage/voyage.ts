import type { Bearing, Waters } from "../../tables/navigation.js";
import type { NamedWeather, Weather } from "../../tables/weather.js";
import type { Settings } from "../house-rules/settings.js";
import { LIMITS } from "../limits.js";
import type { Navigator, Ship } from "../party/crew.js";
import type { ForecastResult } from "../scenes/navigation/forecast-scene.js";
import type { VoyageState } from "../scenes/navigation/plot-rule.js";
import type { PlotResult } from "../scenes/navigation/plot-scene.js";
import type { Spell } from "../scenes/navigation/weather.js";
import type { ActionResult } from "./action-result.js";
import { distance, type Hex } from "./hex.js";
import type { Leg, Ports, Route } from "./route.js";

export const FORMAT_VERSION = 3;

/** A whole voyage, exactly as its file holds it. */
export interface Voyage extends Ports {
  formatVersion: number;
  seed: string;
  /** The ship's. */
  name: string | null;
  hexes: number;
  bearing: Bearing;
  waters: Waters;
  /** The route that it began with, of which `hexes` is the whole length and `waters` the start. */
  legs: Leg[];
  navigator: Navigator;
  ship: Ship;
  /** Every setting as it began, so that a later change of a default leaves this voyage alone. */
  rules: Settings;
  entries: Entry[];
}

export type VoyageResult = PlotResult | ForecastResult | ActionResult;

export interface Entry {
  result: VoyageResult;
  /** Shoal's own record, which a later format may change. Ask `voyageStatus` instead. */
  after: Standing;
  /** Every setting from here on, in an entry that changed the house rules. */
  rules?: Settings;
}

/** Where things stand between two commands. */
export interface Standing {
  /** Days sailed or waited. */
  day: number;
  state: VoyageState;
  /** The next day's, or for a lost ship the last that the crew met. */
  waters: Waters;
  /** The leg of the route that those waters belong to. */
  leg: number;
  /** Null until the voyage is diverted. */
  route: Route | null;
  /** What `set` has made of the navigator and the ship. */
  changes: Partial<Navigator & { shipCon: number; speed: number }> & { name?: string };
  lost: boolean;
  hull: number;
  sails: number;
  /** Miles sailed towards the next hex. */
  miles: number;
  believed: Hex;
  place: Hex;
  /** The spell that the next day falls in. */
  spell: Spell;
  /** Whether that spell has blown the ship off course, or is a typhoon that still must. */
  blow: "none" | "due" | "done";
  /** The weather that the GM gave the next day in its forecast. */
  setWeather: Weather | null;
  setWeatherName: string | null;
  /** The foul spells that a forecast has placed, and that have not begun. The nearest is first. */
  fronts: KnownFront[];
  /** The first days of the coming spells that have been steered around. */
  dodged: number[];
  /** The spells that had begun or been foreseen when the house rules changed, until they are over. */
  kept: Spell[];
}

export type KnownFront = Omit<Spell, "lastDay">;

/** Ruling voyage-track. A ship that sinks has not arrived, wherever she is. */
export function stateOf(hull: number, place: Hex, destination: Hex): VoyageState {
  if (hull === 0) return "sunk";
  return distance(place, destination) === 0 ? "arrived" : "sailing";
}

export function isOver({ state, day }: Standing): boolean {
  return state !== "sailing" || day >= LIMITS.days;
}

/** The weather of each day that an entry took. */
export function weathersIn(result: VoyageResult): NamedWeather[] {
  if (result.command === "plot") return [result];
  return result.command === "voyage wait" ? result.days : [];
}
