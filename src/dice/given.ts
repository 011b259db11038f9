import { FieldError } from "../errors.js";

/** Faces rolled at the table, by roll id. A null leaves that die to the seed. */
export type Faces = Record<string, (number | null)[]>;

/** Hands out given faces in order, for one run of a rule. */
export class GivenFaces {
  /** How many faces of each roll have been handed out. */
  readonly taken = new Map<string, number>();

  constructor(private readonly faces: Faces) {}

  /** The next faces given for a roll, or undefined where it is left to chance. */
  take(id: string, count: number, sides: number): number[] | undefined {
    if (!Object.hasOwn(this.faces, id)) return undefined;
    const from = this.taken.get(id) ?? 0;
    const next = this.faces[id]?.slice(from, from + count) ?? [];
    this.taken.set(id, from + next.length);

    const faces = next.filter((face) => face !== null);
    if (faces.length === 0) return undefined;
    if (faces.length < count) {
      const problem = `this roll is ${count}d${sides}, so it needs ${count} faces with commas between, not ${faces.length}`;
      throw new FieldError("bad-roll", [["roll", id]], problem);
    }
    refuseImpossible(id, faces, sides);
    return faces;
  }
}

export function refuseImpossible(id: string, faces: Faces[string], sides: number): void {
  const impossible = faces.find((face) => face !== null && (face < 1 || face > sides));
  if (impossible === undefined) return;
  const problem = `a d${sides} cannot show ${impossible}; give the face, 1 to ${sides}, before modifiers`;
  throw new FieldError("bad-roll", [["roll", id]], problem);
}

/** Splits faces into those that were used and those left over. */
export function splitFaces(
  faces: Faces,
  taken: (id: string) => number,
): { used: Faces; spare: Faces } {
  const part = (cut: (id: string, all: Faces[string]) => Faces[string]): Faces =>
    Object.fromEntries(
      Object.entries(faces)
        .map(([id, all]) => [id, cut(id, all)] as const)
        .filter(([, some]) => some.some((face) => face !== null)),
    );
  return {
    used: part((id, all) => all.slice(0, taken(id))),
    spare: part((id, all) => all.slice(taken(id))),
  };
}
