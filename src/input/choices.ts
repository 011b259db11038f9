import { RIVER_RAINS, SEASONS, SIZES } from "../../tables/fording.js";
import { BEARINGS, SAILS, WATERS } from "../../tables/navigation.js";
import { LIGHTS, SEA_RAINS, TIDES, WAITS, WAVES } from "../../tables/river-mouth.js";
import { WEATHERS } from "../../tables/weather.js";
import { quoted } from "../errors.js";
import { reading, refuse, type Schema } from "./schema.js";
import { type Aliases, choice, toChoice, toFeet } from "./values.js";

function bandOrFeet<Id extends string>(
  ids: Id[],
  aliases: Aliases<Id>,
  lowestFeet: number,
): Schema<Id | number> {
  return reading((input) => {
    const feet = toFeet(input);
    if (feet === undefined) return toChoice(input, ids, aliases, ["a height in feet"]);
    return feet >= lowestFeet ? feet : refuse(`${quoted(input)} cannot be below ${lowestFeet} ft`);
  });
}

export const tide = bandOrFeet(
  TIDES,
  { high: ["hightide"], mid: ["midtide", "middle", "medium"], low: ["lowtide"] },
  -Infinity,
);

export const waves = bandOrFeet(WAVES, { moderate: ["medium"] }, 0);

export const light = choice(LIGHTS, { day: ["daytime", "daylight"], night: ["nighttime", "dark"] });

const DRY = ["no", "dry", "false"];
const LIGHT_RAIN = ["lightrain", "drizzle"];
const HARD_RAIN = ["heavy", "heavyrain", "downpour"];

export const seaRain = choice(SEA_RAINS, { none: DRY, light: LIGHT_RAIN, heavy: HARD_RAIN });

export const riverRain = choice(RIVER_RAINS, { none: DRY, light: LIGHT_RAIN, downpour: HARD_RAIN });

export const wait = choice(WAITS, { swell: ["waves"] });

export const season = choice(SEASONS, { fall: ["autumn"] });

export const size = choice(SIZES);

export const weather = choice(WEATHERS, {
  gale: ["galewinds", "galewind", "gales"],
  storms: ["storm", "stormy"],
  fog: ["heavyfog", "foggy"],
  inclement: ["inclementweather"],
  calm: ["nowind", "calmwinds"],
  "ill-winds": ["illwind"],
  favorable: ["favourable", "favorablewinds", "favourablewinds"],
  "strong-winds": ["strongwind"],
});

export const waters = choice(WATERS, { coastal: ["coast", "insightofland"] });

export const sails = choice(SAILS);

export const bearing = choice(BEARINGS, {
  n: ["north"],
  ne: ["northeast"],
  se: ["southeast"],
  s: ["south"],
  sw: ["southwest"],
  nw: ["northwest"],
});
