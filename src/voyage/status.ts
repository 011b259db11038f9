import type { Waters } from "../../tables/navigation.js";
import { SCHEMA_VERSION } from "../engine/scene.js";
import { fields, optional, read } from "../input/schema.js";
import { yesNo } from "../input/values.js";
import type { VoyageState } from "../scenes/scenes.js";
import { distance } from "./hex.js";
import { underway, type Voyage } from "./voyage.js";

export interface VoyageStatus {
  schemaVersion: typeof SCHEMA_VERSION;
  command: "voyage";
  /** Null, like `gm`, in the players' view. */
  seed: string | null;
  /** Days sailed. */
  day: number;
  state: VoyageState;
  waters: Waters;
  lost: boolean;
  hull: number;
  sails: number;
  believed: { hexesToGo: number };
  gm: { hexesToGo: number } | null;
}

const statusFields = fields(optional({ player: yesNo }));

export function voyageStatus(voyage: Voyage, options: { player?: boolean } = {}): VoyageStatus {
  const { player } = read(statusFields, options);
  const { standing, destination } = underway(voyage);
  const { day, state, waters, lost, hull, sails, believed, place } = standing;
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
    gm: player ? null : { hexesToGo: distance(place, destination) },
  };
}
