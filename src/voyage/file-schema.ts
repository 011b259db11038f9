import * as v from "valibot";
import { BEARINGS, DAY_OUTCOMES, NAVIGATION, SAILS, WATERS } from "../../tables/navigation.js";
import { RULINGS } from "../../tables/rulings.js";
import { rowIds } from "../../tables/shapes.js";
import { WEATHERS } from "../../tables/weather.js";
import { isRecord, refuse } from "../input/kind.js";
import { LIMITS } from "../limits.js";
import type { Standing } from "./voyage.js";

// Shoal writes these files itself, so the log is not read leniently, as typed input is.

function whole(min: number, max: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
  return v.custom(
    (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
    ({ received }) => `expected a whole number ${range}, not ${received}`,
  );
}

const amount = whole(0);
const signed = whole(-(2 ** 31));
const modifier = whole(-LIMITS.modifier, LIMITS.modifier);
const flag = v.boolean();
const texts = v.array(v.string());
const weather = v.picklist(WEATHERS);
const waters = v.picklist(WATERS);
const bearing = v.picklist(BEARINGS);
const state = v.picklist(["sailing", "arrived", "sunk"]);
const aid = v.nullable(v.picklist(["helper", "doubled"]));
const hex = v.strictObject({ q: signed, r: signed });
const days = v.array(v.object({ day: amount, weather }));

const envelope = {
  seed: v.string(),
  rulings: v.array(v.picklist(Object.keys(RULINGS))),
  houseRules: texts,
  warnings: texts,
  rolls: v.array(
    v.object({
      id: v.string(),
      dice: v.string(),
      faces: v.array(amount),
      modifier: signed,
      total: signed,
      given: flag,
      dc: v.nullable(signed),
      passed: v.nullable(flag),
    }),
  ),
};

const plotResult = v.object({
  command: v.literal("plot"),
  day: amount,
  state,
  weather,
  dc: signed,
  outcome: v.picklist(Object.keys(DAY_OUTCOMES)),
  hullDamage: amount,
  sailDamage: amount,
  miles: amount,
  seasick: flag,
  aid: v.object({ plot: aid, recheck: aid }),
  gm: v.object({
    drift: v.nullable(
      v.union(
        [
          v.object({ turn: v.picklist(rowIds(NAVIGATION.drift)), bearing: v.null() }),
          v.object({ turn: v.null(), bearing }),
        ],
        "expected a turn or a bearing, and null for the other",
      ),
    ),
    blown: v.nullable(v.object({ bearing, hexes: amount })),
  }),
  input: v.object({ waters, sails: v.picklist(SAILS) }),
  ...envelope,
});

const forecastResult = v.object({
  command: v.literal("forecast"),
  total: signed,
  daysKnown: amount,
  hexesKnown: amount,
  days,
  fronts: v.array(v.object({ weather, bearing, hexes: amount, miles: amount })),
  gm: v.object({ days }),
  input: v.object({ wis: modifier, prof: modifier, days: whole(0, LIMITS.days) }),
  ...envelope,
});

const standing: v.GenericSchema<unknown, Standing> = v.strictObject({
  day: whole(0, LIMITS.days),
  state,
  waters,
  lost: flag,
  hull: amount,
  sails: amount,
  miles: amount,
  believed: hex,
  place: hex,
  spell: v.strictObject({ weather, firstDay: amount, lastDay: amount, bearing }),
  blow: v.picklist(["none", "due", "done"]),
  setWeather: v.nullable(weather),
});

const voyageFile = v.strictObject({
  formatVersion: v.number(),
  seed: v.pipe(v.string(), v.nonEmpty()),
  hexes: whole(1, LIMITS.hexes),
  bearing,
  waters,
  navigator: v.unknown(),
  ship: v.unknown(),
  rules: v.custom(isRecord, "expected the settings in force"),
  entries: v.array(
    v.strictObject({
      result: v.variant("command", [plotResult, forecastResult]),
      after: standing,
    }),
  ),
});

export function refuseMisshapen(content: unknown): void {
  const [issue] = v.safeParse(voyageFile, content, { abortEarly: true }).issues ?? [];
  if (issue)
    refuse(
      issue.message,
      "bad-file",
      issue.path?.map(({ key }) => key as string | number),
    );
}
