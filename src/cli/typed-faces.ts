import { faceWords, MAIN_CHECK } from "../engine/given-dice.js";
import type { Result } from "../scenes/scenes.js";
import type { TableFlags } from "./flags.js";

/** Faces by roll id as they were typed, not yet checked. */
export type TypedFaces = Map<string, (string | number | null)[]>;

/** The `roll` field of a request: the faces of `--roll`, and then the answers to `--ask`. */
export async function facesFromTable(
  { roll = [], ask }: TableFlags,
  rollWith: (roll: object) => Result[],
): Promise<object> {
  let faces: TypedFaces = new Map();
  for (const typed of roll) {
    const equals = typed.lastIndexOf("=");
    const id = equals < 0 ? MAIN_CHECK : typed.slice(0, equals);
    faces.set(id, [...(faces.get(id) ?? []), ...faceWords(typed.slice(equals + 1))]);
  }
  if (ask) {
    const { askForFaces } = await import("./ask.js");
    faces = await askForFaces(faces, (sofar) => rollWith(Object.fromEntries(sofar)));
  }
  return Object.fromEntries(faces);
}
