import { FORDING, FORDING_CREDIT } from "./fording.js";
import { NAVIGATION, NAVIGATION_CREDIT } from "./navigation.js";
import { RIVER_MOUTH, RIVER_MOUTH_CREDIT } from "./river-mouth.js";
import { DEFAULT_SWITCHES } from "./rulings.js";
import type { Credit } from "./shapes.js";
import { WEATHER } from "./weather.js";

/** Every table in one tree. A house-rules file has the same keys, and yields another rulebook. */
export const RULEBOOK = {
  rulings: DEFAULT_SWITCHES,
  rivermouth: RIVER_MOUTH,
  ford: FORDING,
  weather: WEATHER,
  navigation: NAVIGATION,
};

export type Rulebook = typeof RULEBOOK;

export const CREDITS: Record<Exclude<keyof Rulebook, "rulings">, Credit> = {
  rivermouth: RIVER_MOUTH_CREDIT,
  ford: FORDING_CREDIT,
  weather: NAVIGATION_CREDIT,
  navigation: NAVIGATION_CREDIT,
};
