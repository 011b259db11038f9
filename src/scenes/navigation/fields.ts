import { HIGHEST_BONUSES, SAILS, WATERS } from "../../../tables/navigation.js";
import { keysOf } from "../../../tables/shapes.js";
import { USUAL_WEATHER } from "../../../tables/weather.js";
import {
  type Complete,
  type Field,
  field,
  keptToggle,
  optional,
  required,
  toggle,
  under,
} from "../../input/field.js";
import { weatherKind } from "../../input/table-values.js";
import { choice, integer, modifier, scoreWarnings } from "../../input/values.js";
import { kebabCase } from "../../input/words.js";
import { LIMITS } from "../../limits.js";
import { NAVIGATOR, SHIP } from "../../party/crew.js";

export const watersKind = choice("waters", WATERS, { coastal: ["coast", "insightofland"] });

export const sailsKind = choice("set", SAILS);

export const NAVIGATOR_HEADING =
  "Navigator (--no-map and so on switch off what a file switches on):";

function edges(check: string): Record<"advantage" | "disadvantage", Field<boolean>> {
  return {
    advantage: toggle(`advantage on ${check}`),
    disadvantage: toggle(`disadvantage on ${check}`),
  };
}

export const FORECAST_FIELDS = {
  ...under("Navigator:", { wis: NAVIGATOR.wis, prof: NAVIGATOR.prof, ...edges("the check") }),
  ...under("Weather:", {
    weather: optional(weatherKind, "today's, if it is not to be rolled"),
    days: field(integer(0, LIMITS.days), 7, "how many days ahead the GM sees"),
  }),
};

export type ForecastRequest = Complete<typeof FORECAST_FIELDS>;

export const PLOT_FIELDS = {
  ...under("The day:", {
    waters: required(watersKind, "where the ship is this morning"),
    dc: optional(modifier, "in place of those waters' DC"),
    weather: field(weatherKind, USUAL_WEATHER, "the day's weather"),
    sails: field(sailsKind, "up", "lowered, they are safe in a gale but the crew rows"),
    lost: keptToggle("the ship starts the day lost (--no-lost: is found)"),
    stars: toggle("off when something hides the stars tonight", true),
    recheck: optional(watersKind, "a second check, in the evening's waters"),
    shipCon: SHIP.con,
    speed: SHIP.speed,
  }),
  ...under(NAVIGATOR_HEADING, { ...NAVIGATOR, ...edges("plotting checks") }),
};

export type PlotRequest = Complete<typeof PLOT_FIELDS>;

/** The players may know these. The others would tell what weather is likely, or how she drifts. */
export const OPEN_SEA_RULES =
  /^(weather\.[^.]+\.(dc|damage)$|navigation\.(hex-miles|waters|forecast|fronts|steering|ship|speed))/;

export function seaWarnings(stated: Partial<typeof HIGHEST_BONUSES>): string[] {
  return keysOf(HIGHEST_BONUSES).flatMap((key) => {
    const value = stated[key] ?? 0;
    return scoreWarnings(`${kebabCase(key)} ${value}`, value, HIGHEST_BONUSES[key]);
  });
}
