import type { Waters } from "../../tables/navigation.js";
import { SCHEMA_VERSION } from "../engine/result.js";
import { toggle } from "../input/field.js";
import { record } from "../input/record.js";
import type { VoyageState } from "../scenes/navigation/plot-rule.js";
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

const statusFields = record({ player: toggle("leave out what the players must not see") });

export function voyageStatus(voyage: Voyage, options: { player?: boolean } = {}): VoyageStatus {
  const { player } = statusFields.read(options);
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
