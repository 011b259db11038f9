import type { Bearing, Waters } from "../../tables/navigation.js";
import { does, type Weather } from "../../tables/weather.js";
import { SCHEMA_VERSION } from "../engine/result.js";
import type { Navigator, Ship } from "../party/crew.js";
import type { VoyageState } from "../scenes/navigation/plot-rule.js";
import { figuresOf, type VoyageContext } from "./context.js";
import { distance } from "./hex.js";
import type { Leg } from "./route.js";
import { nextWeather } from "./spells.js";
import type { KnownFront } from "./voyage.js";

/**
 * Where things stand. All of a voyage's text is written from this, so the players' holds no secret.
 */
export interface VoyageStatus {
  schemaVersion: typeof SCHEMA_VERSION;
  command: "voyage";
  /** Null, like `gm`, in the players' view. */
  seed: string | null;
  /** Days sailed or waited. */
  day: number;
  state: VoyageState;
  waters: Waters;
  lost: boolean;
  hull: number;
  sails: number;
  believed: { hexesToGo: number };
  route: { bearing: Bearing; legs: Leg[] };
  navigator: Navigator;
  /** With the hit points that she began with. */
  ship: Ship;
  /** The next day's weather, if it is one that blows a ship off course. */
  tempest: Weather | null;
  fronts: KnownFront[];
  gm: { hexesToGo: number; tempestDays: number } | null;
}

export function statusOf(context: VoyageContext, player: boolean): VoyageStatus {
  const {
    voyage,
    standing,
    route: { destination, ...route },
  } = context;
  const { day, state, waters, lost, hull, sails, believed, place, fronts, spell, setWeather } =
    standing;
  const { shipCon, speed, ...navigator } = figuresOf(context);
  const weather = nextWeather(standing);
  const tempest = state !== "sunk" && does(weather, "blows") ? weather : null;
  const tempestDays = tempest === null ? 0 : setWeather === null ? spell.lastDay - day : 1;
  return {
    schemaVersion: SCHEMA_VERSION,
    command: "voyage",
    seed: player ? null : voyage.seed,
    day,
    state,
    waters,
    lost,
    hull,
    sails,
    believed: { hexesToGo: distance(believed, destination) },
    route,
    navigator,
    ship: { ...voyage.ship, con: shipCon, speed },
    tempest,
    fronts,
    gm: player ? null : { hexesToGo: distance(place, destination), tempestDays },
  };
}
