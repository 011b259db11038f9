import type { Rulebook } from "../../tables/rulebook.js";
import type { RulingId } from "../../tables/rulings.js";
import { type ForecastRequest, readSky } from "../rules/forecast.js";
import { meanOf, type Odds, oddsBy, valuesOf } from "./chance.js";
import type { Enumerator } from "./enumerate.js";

export interface ForecastChances {
  /** By the number of days known. */
  odds: Odds<string>;
  rulings: RulingId[];
}

export function forecastChances(
  request: ForecastRequest,
  rules: Rulebook,
  exact: Enumerator,
): ForecastChances {
  const readings = exact.outcomes((dice) => String(readSky(request, rules, dice).daysKnown));
  return {
    odds: oddsBy(valuesOf(readings), (days) => meanOf(readings, (known) => known === days)),
    rulings: ["forecast-chart"],
  };
}
