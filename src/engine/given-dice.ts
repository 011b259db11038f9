import type { Rulebook } from "../../tables/rulebook.js";
import type { Notation } from "../../tables/shapes.js";
import { D20_SIDES } from "../dice/d20.js";
import { type Faces, type Given, NOTHING_GIVEN, refuseFace } from "../dice/given.js";
import { poolOf, sum } from "../dice/notation.js";
import { quoted } from "../errors.js";
import { optional, type Stated } from "../input/field.js";
import { below, isRecord, type Kind, refuse } from "../input/kind.js";
import { freeText, modifier, toFace } from "../input/values.js";
import { advice, foldName, listed, plainDashes } from "../input/words.js";
import { ownerOf } from "../party/assemble.js";
import type { Envelope } from "./result.js";
import type { RollKind } from "./rolls.js";

/** The id under which faces are given for the main check, whatever it is called. */
const MAIN_CHECK = "";

/** Values by roll id, as they were typed. Which are possible depends on the scene. */
type Typed = Record<string, unknown>;

function byRollId(placeholder: string): Kind<Typed> {
  const value = { anyOf: [{ type: "integer" }, { type: "string" }, { type: "null" }] };
  return {
    placeholder,
    repeats: true,
    schema: () => ({
      type: "object",
      additionalProperties: { anyOf: [value, { type: "array", items: value }] },
    }),
    read(input) {
      if (isRecord(input)) return input;
      const values = new Map<string, unknown[]>();
      for (const typed of [input].flat().map(freeText.read)) {
        const equals = typed.lastIndexOf("=");
        const id = equals < 0 ? MAIN_CHECK : typed.slice(0, equals);
        values.set(id, [...(values.get(id) ?? []), typed.slice(equals + 1)]);
      }
      return Object.fromEntries(values);
    },
  };
}

export const GIVEN_FIELDS = {
  roll: optional(byRollId("id=faces"), "dice from the table, as in 17,4 or 9+3, or their total"),
  add: optional(byRollId("id=n"), "add to a d20 check, such as burned Luck or guidance"),
};

function wordsIn(typed: unknown, tidied: (text: string) => string = String): unknown[] {
  return [typed].flat().flatMap((each) =>
    typeof each === "string"
      ? tidied(each)
          .trim()
          .split(/[\s,]+/)
      : each,
  );
}

/** Faces as they are typed ("17,4", "17 4", "9+3"), each with the bonus that follows it. */
export function typedFaces(typed: unknown): { face: number | null; bonus: number }[] {
  const joined = (text: string): string => plainDashes(text).replace(/ ?([+-]) ?/g, "$1");
  return wordsIn(typed, joined).map((word) => {
    if (word === null) return { face: null, bonus: 0 };
    const [face, ...bonuses] = typeof word === "string" ? word.split(/(?<=\d)(?=[+-])/) : [word];
    return { face: toFace(face), bonus: modifier.read(sum(bonuses.map(modifier.read))) };
  });
}

/** What was given, under the ids as the scene spells them, and checked against each roll's dice. */
export function readGiven(
  typed: Stated<typeof GIVEN_FIELDS>,
  declared: () => Record<string, RollKind>,
  rules: Rulebook,
  absent: string[] = [],
): Given {
  if (!typed.roll && !typed.add) return NOTHING_GIVEN;
  const rolls = declared();
  const ids = new Map(Object.keys(rolls).map((id) => [foldName(id), id]));
  const lists = <Item>(
    field: "roll" | "add",
    read: (list: unknown, id: string) => Item[],
  ): Record<string, Item[]> => {
    const all = new Map<string, Item[]>();
    for (const [name, list] of Object.entries(typed[field] ?? {})) {
      const id =
        ids.get(foldName(name)) ?? below(field, () => unlisted(name, [...ids.values()], absent));
      all.set(id, [...(all.get(id) ?? []), ...below(field, () => below(id, () => read(list, id)))]);
    }
    return Object.fromEntries(all);
  };
  const onD20 = (bonus: number, id: string): number =>
    bonus !== 0 && rolls[id]?.dice
      ? refuse(
          "only a d20 check takes a bonus; for other rolls give the faces, or their total",
          "bad-roll",
        )
      : bonus;

  const roll = lists("roll", (list) => typedFaces(list).map(({ face }) => face));
  for (const [id, faces] of Object.entries(roll))
    refuseImpossible(id, faces, rolls[id]?.dice?.(rules));
  return {
    roll,
    add: lists("add", (list, id) =>
      wordsIn(list).map((bonus) => onD20(modifier.read(bonus ?? 0), id)),
    ),
    addToFace: lists("roll", (list, id) => typedFaces(list).map(({ bonus }) => onD20(bonus, id))),
  };
}

/** Refuses a face that this roll's dice cannot show, even if the scene never makes the roll. */
export function refuseImpossible(
  id: string,
  faces: Faces[string],
  dice: Notation[] = [`1d${D20_SIDES}`],
): void {
  // With no dice to roll, as with no encounter chart, a face is spare and not impossible.
  if (dice.length === 0) return;
  const pools = dice.map(poolOf);
  const lowest = pools.some(({ sides }) => sides === 10) ? 0 : 1;
  const highest = Math.max(...pools.map(({ count, sides }) => Math.max(1, count) * sides));
  const impossible = faces.find((face) => face !== null && (face < lowest || face > highest));
  if (impossible == null) return;
  if (pools.every(({ count }) => count <= 1)) refuseFace(id, impossible, highest);
  const totals = pools.map(
    ({ count, sides }) => `${count} to ${count * sides} for ${count}d${sides}`,
  );
  refuse(
    `these dice cannot show ${impossible}; give each face, or their total: ${listed([...new Set(totals)])}`,
    "bad-roll",
    ["roll", id],
  );
}

function unlisted(name: string, ids: string[], absent: string[]): string {
  const stays = absent.find((each) =>
    [name, ownerOf(name) ?? name].map(foldName).includes(foldName(each)),
  );
  if (stays) refuse(`${quoted(stays)} stays behind, and so rolls nothing`, "bad-roll", [name]);
  if (name !== MAIN_CHECK) return refuseUnknown(name, ids);
  const [main = name] = ids;
  const owners = new Set(ids.map(ownerOf));
  if (ids.filter((id) => owners.has(id)).length < 2) return main;
  return refuse(`several are crossing, so say whose save this is, as in "${main}=14"`, "bad-roll");
}

function refuseUnknown(name: string, ids: string[]): never {
  const [owner = ""] = foldName(name).split(/\.(?=[^.]*$)/);
  const own = ids.filter((id) => foldName(id).startsWith(`${owner}.`));
  if (own.length === 0) {
    const mainRolls = ids.filter((id) => ownerOf(id) === undefined);
    refuse(`no such roll. ${advice(name, mainRolls)}`, "bad-roll", [name]);
  }
  const rides = !ids.some((id) => foldName(id) === owner);
  const problem = rides
    ? `a rider's save and event are the animal's, so give them under its name. A rider has only ${listed(own, "and")}.`
    : `no such roll. ${advice(name, own)}`;
  return refuse(problem, "bad-roll", [name]);
}

/** The values of `--roll` and `--add` that give a result's own dice again. */
export function typedAgain({ input, rolls }: Envelope): { roll: string[]; add: string[] } {
  const roll = Object.entries(input.roll).map(([id, faces]) => {
    // A face that was left to the seed cannot be typed, so the one that the seed gave stands for it.
    const fallen = rolls.flatMap((each) => (each.id === id ? each.faces : []));
    return `${id}=${faces.map((face, at) => face ?? fallen[at])}`;
  });
  return { roll, add: Object.entries(input.add).map(([id, bonuses]) => `${id}=${bonuses}`) };
}
