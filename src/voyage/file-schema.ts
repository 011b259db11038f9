import * as v from "valibot";
import { BEARINGS, DAY_OUTCOMES, NAVIGATION, SAILS, WATERS } from "../../tables/navigation.js";
import { RULINGS } from "../../tables/rulings.js";
import { rowIds } from "../../tables/shapes.js";
import { WEATHERS } from "../../tables/weather.js";
import { isRecord, refuse } from "../input/kind.js";
import { LIMITS } from "../limits.js";
import { STOPS } from "../scenes/navigation/plot-rule.js";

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

const legs = v.pipe(
  v.array(v.strictObject({ waters, hexes: whole(1, LIMITS.hexes) })),
  v.nonEmpty(),
);
const stop = v.nullable(v.picklist(STOPS));

/** The fields that a format has, of those that format 2 added. */
type Added = (fields: v.ObjectEntries) => v.ObjectEntries;

function resultSchema(added: Added): v.GenericSchema {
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
        ...added({ added: signed }),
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
    input: v.object({ waters, sails: v.picklist(SAILS), lost: flag }),
    ...added({ stop, steered: v.nullable(weather) }),
    ...envelope,
  });

  const forecastResult = v.object({
    command: v.literal("forecast"),
    total: signed,
    daysKnown: amount,
    hexesKnown: amount,
    days,
    fronts: v.array(v.object({ weather, bearing, hexes: amount, miles: amount })),
    gm: v.object({ days, ...added({ lastDay: amount }) }),
    ...added({ stop }),
    input: v.object({ wis: modifier, prof: modifier, days: whole(0, LIMITS.days) }),
    ...envelope,
  });

  const figure = v.union([signed, flag, waters]);
  const plainAction = (
    action: string,
    facts: v.ObjectEntries,
  ): v.VariantOptions<"command">[number] =>
    v.object({ ...facts, ...envelope, day: amount, command: v.literal(`voyage ${action}`) });
  return v.variant("command", [
    plotResult,
    forecastResult,
    plainAction("wait", { days }),
    plainAction("set", {
      changes: v.array(
        v.object({ name: v.pipe(v.string(), v.regex(/^\w+$/)), from: figure, to: figure }),
      ),
    }),
    plainAction("divert", { bearing, legs }),
    plainAction("note", {
      text: v.nullable(v.string()),
      gm: v.nullable(v.object({ text: v.string() })),
    }),
  ]);
}

function standingSchema(added: Added): v.GenericSchema {
  return v.strictObject({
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
    ...added({
      leg: whole(0, LIMITS.legs),
      route: v.nullable(v.strictObject({ bearing, legs, destination: hex })),
      changes: v.partial(
        v.strictObject({
          wis: modifier,
          prof: whole(0, LIMITS.modifier),
          con: modifier,
          survival: flag,
          cartographer: flag,
          helper: flag,
          map: flag,
          shipCon: modifier,
          speed: whole(1, LIMITS.speed),
        }),
      ),
      fronts: v.array(v.strictObject({ weather, bearing, firstDay: amount })),
      dodged: v.array(amount),
    }),
  });
}

export function refuseMisshapen(content: unknown, format: number): void {
  const added: Added = (fields) => (format > 1 ? fields : {});
  const file = v.strictObject({
    formatVersion: v.number(),
    seed: v.pipe(v.string(), v.nonEmpty()),
    hexes: whole(1, LIMITS.hexes),
    bearing,
    waters,
    ...added({ legs }),
    navigator: v.unknown(),
    ship: v.unknown(),
    rules: v.custom(isRecord, "expected the settings in force"),
    entries: v.array(v.strictObject({ result: resultSchema(added), after: standingSchema(added) })),
  });
  const [issue] = v.safeParse(file, content, { abortEarly: true }).issues ?? [];
  if (issue === undefined) return;
  const problem =
    issue.expected === "never"
      ? 'a voyage has no such key. Take it out, and use "shoal voyage note" for notes or "shoal voyage set" for changes.'
      : issue.message;
  refuse(
    problem,
    "bad-file",
    issue.path?.map(({ key }) => key as string | number),
  );
}
