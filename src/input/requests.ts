import { SEASONS } from "../../tables/fording.js";
import { WATERS } from "../../tables/navigation.js";
import { WAITS } from "../../tables/river-mouth.js";
import type { Rulebook } from "../../tables/rulebook.js";
import { USUAL_WEATHER } from "../../tables/weather.js";
import { type Setup, setUp, TABLE_FIELDS } from "../engine/setup.js";
import { conflict } from "../errors.js";
import { LIMITS } from "../limits.js";
import { NAVIGATOR, SHIP, UNTRAINED } from "../party/crew.js";
import { assembleParty, crosserEntry, crosserList } from "../party/crossers.js";
import { parseCrosser } from "../party/typed-crosser.js";
import type { FordRequest } from "../scenes/ford/rule.js";
import type { ForecastRequest } from "../scenes/navigation/forecast-rule.js";
import type { PlotRequest } from "../scenes/navigation/plot-rule.js";
import type { RiverMouthRequest } from "../scenes/rivermouth/rule.js";
import * as choices from "./choices.js";
import { fordRolls, forecastRolls, plotRolls, riverMouthRolls } from "./roll-sides.js";
import { fields, listOf, optional, read, reading, refuse } from "./schema.js";
import { integer, modifier, yesNo } from "./values.js";
import { listed } from "./words.js";

export function required(field: string, allowed: readonly string[]): never {
  return refuse(`this is required. Use ${listed(allowed)}.`, "bad-value", [field]);
}

const riverMouthFields = fields({
  ...optional({
    tide: choices.tide,
    waves: choices.waves,
    light: choices.light,
    rain: choices.seaRain,
    fog: yesNo,
    bonus: modifier,
    take10: yesNo,
    spotter: reading((input) => (input === false ? null : read(modifier, input))),
    wait: listOf(choices.wait, LIMITS.items, "waits"),
    scout: yesNo,
  }),
  ...TABLE_FIELDS,
});

export function readRiverMouth(input: unknown): Setup<RiverMouthRequest> {
  const setup = setUp(
    read(riverMouthFields, input),
    (own): RiverMouthRequest => ({
      tide: null,
      waves: null,
      light: null,
      rain: "none",
      fog: false,
      bonus: 0,
      take10: false,
      spotter: null,
      scout: false,
      ...own,
      wait: WAITS.filter((wait) => own.wait?.includes(wait)),
    }),
    riverMouthRolls,
  );
  if (setup.request.take10 && "helm" in setup.roll) {
    throw conflict(["take10"], ["roll", "helm"], "a helm who takes 10 does not roll");
  }
  for (const condition of ["tide", "waves", "light"] as const) {
    if (setup.request[condition] !== null && condition in setup.roll) {
      throw conflict([condition], ["roll", condition], "give the condition or its die");
    }
  }
  return setup;
}

const fordFields = fields({
  ...optional({
    season: choices.season,
    rain: choices.riverRain,
    campfire: yesNo,
    dryClothes: yesNo,
    wicked: yesNo,
    crossers: crosserList(
      reading((one) => (typeof one === "string" ? parseCrosser(one) : read(crosserEntry, one))),
    ),
  }),
  ...TABLE_FIELDS,
});

export function readFord(input: unknown): Setup<FordRequest> {
  return setUp(
    read(fordFields, input),
    ({ season, crossers, ...own }): FordRequest => ({
      season: season ?? required("season", SEASONS),
      rain: "none",
      campfire: false,
      dryClothes: false,
      wicked: false,
      ...own,
      crossers: crossers?.length ? crossers : assembleParty([{ name: "Traveller" }]),
    }),
    fordRolls,
  );
}

const EDGE_FIELDS = { advantage: yesNo, disadvantage: yesNo };
const NO_EDGE = { advantage: false, disadvantage: false };

export const FORECAST_FIELDS = optional({
  wis: NAVIGATOR.wis,
  prof: NAVIGATOR.prof,
  ...EDGE_FIELDS,
  weather: choices.weather,
  days: integer(0, LIMITS.days),
});

export const FORECAST_DEFAULTS: ForecastRequest = {
  wis: UNTRAINED.wis,
  prof: UNTRAINED.prof,
  ...NO_EDGE,
  weather: null,
  days: 7,
};

const forecastFields = fields({ ...FORECAST_FIELDS, ...TABLE_FIELDS });

export function readForecast(input: unknown): Setup<ForecastRequest> {
  return setUp(
    read(forecastFields, input),
    (own) => ({ ...FORECAST_DEFAULTS, ...own }),
    forecastRolls,
  );
}

export const PLOT_FIELDS = optional({
  waters: choices.waters,
  weather: choices.weather,
  ...NAVIGATOR,
  ...EDGE_FIELDS,
  sails: choices.sails,
  shipCon: SHIP.con,
  speed: SHIP.speed,
  lost: yesNo,
  stars: yesNo,
  recheck: choices.waters,
});

export function plotDefaults({ navigation: { ship } }: Rulebook): Omit<PlotRequest, "waters"> {
  return {
    weather: USUAL_WEATHER,
    ...UNTRAINED,
    ...NO_EDGE,
    sails: "up",
    shipCon: ship.con,
    speed: ship.speed,
    lost: false,
    stars: true,
    recheck: null,
  };
}

const plotFields = fields({ ...PLOT_FIELDS, ...optional({ noStars: yesNo }), ...TABLE_FIELDS });

export function readPlot(input: unknown): Setup<PlotRequest> {
  return setUp(
    read(plotFields, input),
    ({ waters, noStars, ...own }, rules): PlotRequest => ({
      waters: waters ?? required("waters", WATERS),
      ...plotDefaults(rules),
      ...own,
      ...(noStars && { stars: false }),
    }),
    plotRolls,
  );
}
