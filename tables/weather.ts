import { on, type RowId, rowIds } from "./shapes.js";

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

/** The weather that gives disadvantage on navigation checks. */
export const DISORIENTING: Weather[] = ["gale", "fog"];

/** The weather that blows a ship off course. */
export const TEMPESTS = ["typhoon", "gale"] as const satisfies Weather[];

export type Tempest = (typeof TEMPESTS)[number];

/** Ruling stars: the weather that hides them. */
export const STARLESS: Weather[] = ["typhoon", "storms", "fog"];
