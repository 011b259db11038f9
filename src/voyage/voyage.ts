import type { Bearing, Waters } from "../../tables/navigation.js";
import type { Rulebook } from "../../tables/rulebook.js";
import type { Weather } from "../../tables/weather.js";
import { RolledDice } from "../dice/rolled.js";
import { ShoalError } from "../errors.js";
import { differences, rulebookWith } from "../house-rules/changes.js";
import type { Settings } from "../house-rules/settings.js";
import { LIMITS } from "../limits.js";
import type { Navigator, Ship } from "../party/crew.js";
import type { ForecastResult } from "../scenes/navigation/forecast-scene.js";
import type { VoyageState } from "../scenes/navigation/plot-rule.js";
import type { PlotResult } from "../scenes/navigation/plot-scene.js";
import { rollSpell, type Spell } from "../scenes/navigation/weather.js";
import { distance, HARBOUR, type Hex, moved } from "./hex.js";

export const FORMAT_VERSION = 1;

/** A whole voyage, exactly as its file holds it. */
export interface Voyage {
  formatVersion: typeof FORMAT_VERSION;
  seed: string;
  hexes: number;
  bearing: Bearing;
  waters: Waters;
  navigator: Navigator;
  ship: Ship;
  /** Every setting, so that a later change of a default leaves this voyage alone. */
  rules: Settings;
  entries: Entry[];
}

export interface Entry {
  result: PlotResult | ForecastResult;
  /** Shoal's own record, which a later format may change. Ask `voyageStatus` instead. */
  after: Standing;
}

/** Where things stand between two commands. */
export interface Standing {
  /** Days sailed. */
  day: number;
  state: VoyageState;
  waters: Waters;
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
}

/** A voyage with all that follows from it worked out. */
export interface Underway {
  voyage: Voyage;
  houseRules: Settings;
  rules: Rulebook;
  destination: Hex;
  standing: Standing;
}

export function underway(voyage: Voyage): Underway {
  if (voyage?.formatVersion !== FORMAT_VERSION) {
    throw new ShoalError(
      "bad-value",
      "this is not a voyage; get one from newVoyage or parseVoyage",
    );
  }
  const houseRules = differences(voyage.rules);
  const rules = rulebookWith(houseRules);
  const standing = voyage.entries.at(-1)?.after ?? {
    day: 0,
    state: "sailing",
    waters: voyage.waters,
    lost: false,
    hull: voyage.ship.hull,
    sails: voyage.ship.sailHp,
    miles: 0,
    believed: { ...HARBOUR },
    place: { ...HARBOUR },
    spell: spellFrom(1, voyage.seed, rules),
    blow: "none",
    setWeather: null,
  };
  return { voyage, houseRules, rules, destination: destinationOf(voyage), standing };
}

export function destinationOf({ bearing, hexes }: Voyage): Hex {
  return moved(HARBOUR, bearing, hexes);
}

/** Each spell has dice of its own, so nothing that happens aboard can change what is coming. */
export function spellFrom(firstDay: number, seed: string, rules: Rulebook): Spell {
  return rollSpell(firstDay, rules, new RolledDice(seed).apart("weather").apart(firstDay));
}

/** Ruling voyage-track. A ship that sinks has not arrived, wherever she is. */
export function stateOf(hull: number, place: Hex, destination: Hex): VoyageState {
  if (hull === 0) return "sunk";
  return distance(place, destination) === 0 ? "arrived" : "sailing";
}

export function isOver({ state, day }: Standing): boolean {
  return state !== "sailing" || day >= LIMITS.days;
}

export function refuseIfOver(standing: Standing): void {
  if (!isOver(standing)) return;
  if (standing.state === "sailing") {
    throw new ShoalError("limit", `this voyage has reached the limit of ${LIMITS.days} days`);
  }
  const end = standing.state === "sunk" ? "sank" : "arrived";
  throw new ShoalError(
    "voyage-over",
    `this voyage is over: the ship ${end} on day ${standing.day}. Undo that day, or start a new voyage.`,
  );
}

/** The voyage without its last entry, be that a day or a forecast. */
export function undoVoyage(voyage: Voyage): Voyage {
  if (voyage.entries.length === 0) {
    throw new ShoalError("bad-value", "there is nothing to undo: this voyage has not begun");
  }
  return { ...voyage, entries: voyage.entries.slice(0, -1) };
}
