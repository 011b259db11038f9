import { type Bearing, WATERS, type Waters } from "../../tables/navigation.js";
import { freshSeed } from "../dice/seed.js";
import { seed } from "../engine/setup.js";
import { houseRules, rulebookWith } from "../house-rules/changes.js";
import { type HouseRules, settingsOf } from "../house-rules/settings.js";
import * as choices from "../input/choices.js";
import { required } from "../input/requests.js";
import { fields, optional, read } from "../input/schema.js";
import { integer } from "../input/values.js";
import { LIMITS } from "../limits.js";
import { NAVIGATOR, SHIP, UNTRAINED } from "../party/crew.js";
import type { Navigator } from "../scenes/navigation/checks.js";
import { FORMAT_VERSION, type Voyage } from "./voyage.js";

export interface VoyageOptions extends Partial<Navigator> {
  /** How far off the destination is. */
  hexes: number;
  waters: Waters;
  bearing?: Bearing;
  shipCon?: number;
  hull?: number;
  sailHp?: number;
  speed?: number;
  seed?: string | null;
  rules?: HouseRules;
}

const voyageFields = fields(
  optional({
    hexes: integer(1, LIMITS.hexes),
    waters: choices.waters,
    bearing: choices.bearing,
    ...NAVIGATOR,
    shipCon: SHIP.con,
    hull: SHIP.hull,
    sailHp: SHIP.sailHp,
    speed: SHIP.speed,
    seed,
    rules: houseRules,
  }),
);

export function newVoyage(options: VoyageOptions): Voyage {
  const { hexes, waters, bearing, shipCon, hull, sailHp, speed, seed, rules, ...navigator } = read(
    voyageFields,
    options,
  );
  const rulebook = rulebookWith(rules ?? {});
  const { ship } = rulebook.navigation;
  return {
    formatVersion: FORMAT_VERSION,
    seed: seed ?? freshSeed(),
    hexes: hexes ?? required("hexes", ["a number of hexes, such as 12"]),
    bearing: bearing ?? "n",
    waters: waters ?? required("waters", WATERS),
    navigator: { ...UNTRAINED, ...navigator },
    ship: {
      con: shipCon ?? ship.con,
      hull: hull ?? ship.hull,
      sailHp: sailHp ?? ship.sailHp,
      speed: speed ?? ship.speed,
    },
    rules: settingsOf(rulebook),
    entries: [],
  };
}
