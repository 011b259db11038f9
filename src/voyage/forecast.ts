import type { Weather } from "../../tables/weather.js";
import { readGiven } from "../engine/given-dice.js";
import { roller } from "../engine/roll.js";
import { DICE_FIELDS, type Setup, type TableOptions } from "../engine/setup.js";
import { weigh } from "../engine/weigh.js";
import { completed } from "../input/field.js";
import { refuse } from "../input/kind.js";
import { record } from "../input/record.js";
import { FORECAST_FIELDS, type ForecastRequest } from "../scenes/navigation/fields.js";
import { forecastChances } from "../scenes/navigation/forecast-odds.js";
import { dayByDay, forecastWeather, type Sky } from "../scenes/navigation/forecast-rule.js";
import {
  FORECAST_SCENE,
  type ForecastOdds,
  type ForecastResult,
} from "../scenes/navigation/forecast-scene.js";
import { FORECAST_ROLLS } from "../scenes/navigation/rolls.js";
import { spellsThrough } from "../scenes/navigation/weather.js";
import { refuseIfOver, spellFrom, type Underway, underway, type Voyage } from "./voyage.js";

export type VoyageForecastOptions = Partial<ForecastRequest> & Omit<TableOptions, "rules">;

interface Forecasted {
  /** The same object as was passed in, if the day already had its forecast. */
  voyage: Voyage;
  result: ForecastResult;
}

const forecastFields = record({ ...FORECAST_FIELDS, ...DICE_FIELDS });

/** Today's forecast. Asking again that day repeats it. */
export function forecastVoyage(voyage: Voyage, options: VoyageForecastOptions = {}): Forecasted {
  const trip = underway(voyage);
  const setup = setupOf(trip, options);
  const earlier = voyage.entries.at(-1)?.result;
  if (earlier?.command === "forecast")
    return { voyage, result: repeated(earlier, trip, setup, options) };

  const setWeather = setup.request.weather;
  const result = roller(setup, (request, rules, dice) => {
    const sky = skyOf({ ...trip, rules }, setWeather);
    return forecastWeather(request, rules, dice.apart("forecast").apart(sky.today), sky);
  })();
  const entry = { result, after: { ...trip.standing, setWeather } };
  return { voyage: { ...voyage, entries: [...voyage.entries, entry] }, result };
}

export function forecastVoyageOdds(
  voyage: Voyage,
  options: VoyageForecastOptions = {},
): ForecastOdds {
  return weigh(setupOf(underway(voyage), options), forecastChances, FORECAST_SCENE.settings);
}

function setupOf(
  trip: Underway,
  options: VoyageForecastOptions,
): Setup<"forecast", ForecastRequest> {
  const { voyage, houseRules, rules } = trip;
  const { seed = voyage.seed, roll: typed, add, ...own } = forecastFields.read(options);
  refuseIfOver(trip.standing);
  const roll = readGiven({ roll: typed, add }, () => FORECAST_ROLLS, rules);
  const ofWeather = Object.keys(roll.roll).find((id) => id !== "forecast");
  if (ofWeather !== undefined) {
    refuse(
      "a voyage's weather comes from its seed; set the day's weather by name instead",
      "bad-roll",
      ["roll", ofWeather],
    );
  }
  const { wis, prof } = voyage.navigator;
  return {
    command: "forecast",
    request: completed(FORECAST_FIELDS, { wis, prof, ...own }),
    seed,
    given: roll,
    houseRules,
    rules,
    warnings: [],
  };
}

function skyOf({ voyage, rules, standing }: Underway, setWeather: Weather | null): Sky {
  const today = standing.day + 1;
  return {
    today,
    spellsThrough(lastDay) {
      const spells = spellsThrough(lastDay, standing.spell, (day) =>
        spellFrom(day, voyage.seed, rules),
      );
      if (setWeather === null) return spells;
      const later = spells
        .filter((spell) => spell.lastDay > today)
        .map((spell) => ({ ...spell, firstDay: Math.max(spell.firstDay, today + 1) }));
      return [
        { ...standing.spell, weather: setWeather, firstDay: today, lastDay: today },
        ...later,
      ];
    },
  };
}

/** Only how far ahead the GM looks can change; anything else that is new earns a warning. */
function repeated(
  earlier: ForecastResult,
  trip: Underway,
  { request, seed, given: roll }: Setup<"forecast", ForecastRequest>,
  options: VoyageForecastOptions,
): ForecastResult {
  const asked: Record<string, unknown> = { ...request, seed, ...roll };
  const stored: Record<string, unknown> = { ...earlier.input, seed: earlier.seed };
  const differs = Object.entries(options).some(
    ([key, value]) =>
      key !== "days" && value != null && JSON.stringify(asked[key]) !== JSON.stringify(stored[key]),
  );
  const sky = skyOf(trip, trip.standing.setWeather);
  const ahead = options.days === undefined ? earlier.input.days : request.days;
  return {
    ...earlier,
    gm: { days: dayByDay(sky.spellsThrough(sky.today + ahead), sky.today, ahead) },
    warnings: differs
      ? [
          `day ${sky.today} already has its forecast, which is repeated unchanged; undo it to roll again`,
        ]
      : earlier.warnings,
  };
}
