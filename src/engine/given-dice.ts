import type { Rulebook } from "../../tables/rulebook.js";
import { D20_SIDES } from "../dice/d20.js";
import { type Faces, refuseImpossible } from "../dice/given.js";
import { poolOf } from "../dice/notation.js";
import type { Kind } from "../input/kind.js";
import { below, entriesOf, refuse } from "../input/kind.js";
import { toFace } from "../input/values.js";
import { advice, foldName, listed } from "../input/words.js";
import type { RollKind } from "./rolls.js";

/** The id under which faces are given for the main check, whatever it is called. */
const MAIN_CHECK = "";

/** Faces as they are typed: "17,4" or "17 4". */
export function faceWords(typed: string): string[] {
  return typed.trim().split(/[\s,]+/);
}

/** Faces by roll id as they were typed. Which are possible depends on the scene. */
export const typedFaces: Kind<Record<string, unknown>> = {
  placeholder: "id=faces",
  repeats: true,
  schema: () => ({ type: "object" }),
  read(input) {
    if (!Array.isArray(input)) return Object.fromEntries(entriesOf(input));
    const faces = new Map<string, string[]>();
    for (const typed of input.map(String)) {
      const equals = typed.lastIndexOf("=");
      const id = equals < 0 ? MAIN_CHECK : typed.slice(0, equals);
      faces.set(id, [...(faces.get(id) ?? []), ...faceWords(typed.slice(equals + 1))]);
    }
    return Object.fromEntries(faces);
  },
};

function faceList(input: unknown): Faces[string] {
  const typed = typeof input === "string" ? faceWords(input) : [input].flat();
  return typed.map((face) => (face === null ? null : toFace(face)));
}

/** Given faces under the ids as the scene spells them, each checked against its die. */
export function readFaces(
  typed: Record<string, unknown>,
  declared: () => Record<string, RollKind>,
  rules: Rulebook,
): Faces {
  if (Object.keys(typed).length === 0) return {};
  const rolls = declared();
  const ids = new Map(Object.keys(rolls).map((id) => [foldName(id), id]));

  const faces = new Map<string, Faces[string]>();
  for (const [name, list] of Object.entries(typed)) {
    const id = ids.get(foldName(name)) ?? unlisted(name, [...ids.values()]);
    const more = below("roll", () => below(id, () => faceList(list)));
    const sides = rolls[id]?.dice?.(rules).map((dice) => poolOf(dice).sides) ?? [D20_SIDES];
    // With no dice to roll, as with no encounter chart, a face is spare and not impossible.
    if (sides.length > 0) refuseImpossible(id, more, Math.max(...sides));
    faces.set(id, [...(faces.get(id) ?? []), ...more]);
  }
  return Object.fromEntries(faces);
}

export function spareWarnings(spare: Faces): string[] {
  return Object.entries(spare).map(
    ([id, faces]) => `${faces.join(",")} was given for the roll "${id}", but never needed`,
  );
}

function unlisted(name: string, ids: string[]): string {
  if (name !== MAIN_CHECK) return refuseUnknown(name, ids);
  const [main = name] = ids;
  const owners = new Set(ids.map(ownerOf));
  if (ids.filter((id) => owners.has(id)).length < 2) return main;
  return refuse(`several are crossing, so say whose save this is, as in "${main}=14"`, "bad-roll", [
    "roll",
  ]);
}

function refuseUnknown(name: string, ids: string[]): never {
  const [owner = ""] = foldName(name).split(/\.(?=[^.]*$)/);
  const own = ids.filter((id) => foldName(id).startsWith(`${owner}.`));
  if (own.length === 0) {
    const mainRolls = ids.filter((id) => ownerOf(id) === undefined);
    refuse(`no such roll. ${advice(name, mainRolls)}`, "bad-roll", ["roll", name]);
  }
  const rides = !ids.some((id) => foldName(id) === owner);
  const problem = rides
    ? `a rider's save and event are the animal's, so give them under its name. A rider has only ${listed(own, "and")}.`
    : `no such roll. ${advice(name, own)}`;
  return refuse(problem, "bad-roll", ["roll", name]);
}

/** "Ada.event" follows from Ada's own roll. */
function ownerOf(id: string): string | undefined {
  return /^(.*)\.[a-z]+$/s.exec(id)?.[1];
}
