import { BEARINGS, type Bearing, NAVIGATION, type Waters } from "../../tables/navigation.js";
import { freshSeed } from "../dice/seed.js";
import { FILE_FIELDS, SEED } from "../engine/setup.js";
import { rulebookWith } from "../house-rules/changes.js";
import { type RulesOption, settingsOf } from "../house-rules/settings.js";
import { completed, field, required, under } from "../input/field.js";
import { record } from "../input/record.js";
import { choice, integer } from "../input/values.js";
import { LIMITS } from "../limits.js";
import { NAVIGATOR, type Navigator, SHIP } from "../party/crew.js";
import { NAVIGATOR_HEADING, watersKind } from "../scenes/navigation/fields.js";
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
  rules?: RulesOption;
}

const bearingKind = choice("bearing", BEARINGS, {
  n: ["north"],
  ne: ["northeast"],
  se: ["southeast"],
  s: ["south"],
  sw: ["southwest"],
  nw: ["northwest"],
});

const COURSE = under("Voyage:", {
  hexes: required(
    integer(1, LIMITS.hexes),
    `hexes to go, each ${NAVIGATION.hexMiles} miles or about a day`,
  ),
  waters: required(watersKind, "the waters"),
  bearing: field(bearingKind, "n", "of the destination"),
  seed: SEED,
});

export const VOYAGE_FIELDS = {
  ...COURSE,
  ...under(NAVIGATOR_HEADING, NAVIGATOR),
  ...under("Ship:", { shipCon: SHIP.con, speed: SHIP.speed, hull: SHIP.hull, sailHp: SHIP.sailHp }),
  ...FILE_FIELDS,
};

export function newVoyage(options: VoyageOptions): Voyage {
  const { party, rules: houseRules = {}, ...stated } = record(VOYAGE_FIELDS).read(options);
  const rules = rulebookWith(houseRules);
  const { hexes, waters, bearing, seed } = completed(COURSE, stated);
  return {
    formatVersion: FORMAT_VERSION,
    seed: seed ?? freshSeed(),
    hexes,
    bearing,
    waters,
    navigator: completed(NAVIGATOR, { ...party?.navigator, ...stated }),
    ship: completed(
      SHIP,
      { ...party?.ship, ...stated, con: stated.shipCon ?? party?.ship.con },
      rules,
    ),
    rules: settingsOf(rules),
    entries: [],
  };
}
