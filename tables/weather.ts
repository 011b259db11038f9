import { on, ownRow, type RowId, rowIds } from "./shapes.js";

/** Part of the navigation rules, and credited with them. */
export const WEATHER = {
  die: "1d100",
  typhoon: {
    roll: on(1, 2),
    days: "1d3",
    sight: "heavily obscured",
    dc: 12,
    damage: "6d10",
    text: "Lost, and no progress. Each day the ship makes a DC {dc} Constitution save: {damage} bludgeoning to hull and sails, half on a success. Blown off course when it ends.",
  },
  gale: {
    roll: on(3, 7),
    days: "1d4",
    sight: "clear",
    dc: 10,
    damage: "3d6",
    text: "Disadvantage on navigation; a failure means lost and blown off course. With sails up the ship makes a DC {dc} Constitution save or they take {damage} bludgeoning.",
  },
  storms: {
    roll: on(8, 17),
    days: "1d6",
    sight: "heavily obscured",
    dc: 12,
    text: "The navigator makes a DC {dc} Constitution save or is seasick: disadvantage on navigation that day.",
  },
  fog: { roll: on(18, 25), days: "1d6", sight: "none", text: "Disadvantage on navigation." },
  inclement: { roll: on(26, 30), days: "1d4", sight: "lightly obscured", text: "No other effect." },
  calm: { roll: on(31, 34), days: "1d4", sight: "clear", text: "No wind: oars only." },
  "ill-winds": { roll: on(35, 39), days: "1d4", sight: "clear", text: "Slower against the wind." },
  favorable: { roll: on(40, 95), days: "1d10", sight: "clear", text: "Normal weather." },
  "strong-winds": { roll: on(96, 100), days: "1d4", sight: "clear", text: "Faster under sail." },
};

type WeatherTable = typeof WEATHER;
export type Weather = RowId<WeatherTable>;

export const WEATHERS: Weather[] = rowIds(WEATHER);

/** A row of the table. One of the GM's own has its name here, beside the weather that it is like. */
export interface NamedWeather {
  weather: Weather;
  weatherName: string | null;
}

export function weatherCalled(table: WeatherTable, id: Weather): NamedWeather {
  const own = ownRow<Weather>(table, id);
  return own ? { weather: own.like, weatherName: id } : { weather: id, weatherName: null };
}

/** The figures of a weather, which are a row's own where it has a name. */
export function weatherRow<Id extends Weather>(
  table: WeatherTable,
  weather: Id,
  name: string | null,
): WeatherTable[Id] {
  const own = ownRow(table, name);
  return own ? { ...table[weather], ...own } : table[weather];
}

/** Only which weather it is, of anything that has one. */
export function weatherOf({ weather, weatherName }: NamedWeather): NamedWeather {
  return { weather, weatherName };
}

export function isSameWeather(first: NamedWeather, second: NamedWeather | undefined): boolean {
  return first.weather === second?.weather && first.weatherName === second.weatherName;
}

/** The weather of a single day at sea, where the GM names none. */
export const USUAL_WEATHER: Weather = "favorable";

type Trait =
  /** No plotting and no progress, and the ship is lost. */
  | "halts"
  /** The ship saves, for half of the damage to hull and sails. */
  | "batters"
  /** With sails up, the ship saves or they take the damage. */
  | "tears-sails"
  /** Blows the ship off course: as it ends if it halts her, or else at a failed check. */
  | "blows"
  /** The navigator saves or is seasick. */
  | "sickens"
  /** Disadvantage on navigation checks. */
  | "disorients"
  | "hides-stars"
  /** Ruling stars decides whether it is one of the bad storms that hide them. */
  | "rages"
  /** The crew must row. */
  | "becalms"
  /** Ruling speed has a share for it. */
  | "changes-speed";

/** What each weather does. A trait that needs a figure compiles only if the weather has it. */
const TRAITS = {
  typhoon: ["halts", "batters", "blows", "hides-stars", "rages"],
  gale: ["disorients", "tears-sails", "blows", "rages"],
  storms: ["sickens", "hides-stars", "rages"],
  fog: ["disorients", "hides-stars"],
  inclement: [],
  calm: ["becalms"],
  "ill-winds": ["changes-speed"],
  favorable: [],
  "strong-winds": ["changes-speed"],
} as const satisfies Record<Weather, Trait[]>;

export type WeatherThat<Does extends Trait> = {
  [Id in Weather]: Does extends (typeof TRAITS)[Id][number] ? Id : never;
}[Weather];

export function does<Does extends Trait>(
  weather: Weather,
  trait: Does,
): weather is WeatherThat<Does> {
  const traits: readonly Trait[] = TRAITS[weather];
  return traits.includes(trait);
}
