import { type Faces, refuseImpossible } from "../dice/given.js";
import { entriesOf, read, reading, refuse, type Schema } from "../input/schema.js";
import { toFace } from "../input/values.js";
import { advice, foldName, listed } from "../input/words.js";

/** The most sides that each roll of a scene can have, by id, with the main check first. */
export type RollSides = Map<string, number>;

/** The id under which faces are given for the main check, whatever it is called. */
export const MAIN_CHECK = "";

/** Faces as they are typed: "17,4" or "17 4". */
export function faceWords(typed: string): string[] {
  return typed.trim().split(/[\s,]+/);
}

const faceList: Schema<Faces[string]> = reading((input) => {
  const typed = typeof input === "string" ? faceWords(input) : [input].flat();
  return typed.map((face) => (face === null ? null : toFace(face)));
});

/** Given faces under the ids as the scene spells them, each checked against its die. */
export function readFaces(input: unknown, sides: () => RollSides): Faces {
  const typed = read(reading(entriesOf), input, ["roll"]);
  if (typed.length === 0) return {};
  const rolls = sides();
  const ids = new Map([...rolls.keys()].map((id) => [foldName(id), id]));

  const faces = new Map<string, Faces[string]>();
  for (const [name, list] of typed) {
    const id = ids.get(foldName(name)) ?? unlisted(name, [...rolls.keys()]);
    const more = read(faceList, list, ["roll", id]);
    refuseImpossible(id, more, rolls.get(id) ?? 0);
    faces.set(id, [...(faces.get(id) ?? []), ...more]);
  }
  return Object.fromEntries(faces);
}

function unlisted(name: string, ids: string[]): string {
  if (name !== MAIN_CHECK) return refuseUnknown(name, ids);
  const [main = name] = ids;
  if (ids.filter((id) => id.endsWith(".event")).length < 2) return main;
  return refuse(`several are crossing, so say whose save this is, as in "${main}=14"`, "bad-roll", [
    "roll",
  ]);
}

function refuseUnknown(name: string, ids: string[]): never {
  const [owner = ""] = foldName(name).split(/\.(?=[^.]*$)/);
  const own = ids.filter((id) => foldName(id).startsWith(`${owner}.`));
  if (own.length === 0) {
    const mainRolls = ids.filter((id) => !isFollowUp(id, ids));
    refuse(`no such roll. ${advice(name, mainRolls)}`, "bad-roll", ["roll", name]);
  }
  const rides = !ids.some((id) => foldName(id) === owner);
  const problem = rides
    ? `a rider's save and event are the animal's, so give them under its name. A rider has only ${listed(own, "and")}.`
    : `no such roll. ${advice(name, own)}`;
  return refuse(problem, "bad-roll", ["roll", name]);
}

function isFollowUp(id: string, ids: string[]): boolean {
  return id.includes(".") && !ids.includes(`${id}.event`);
}
