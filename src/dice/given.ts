import { FieldError } from "../errors.js";
import { D20_SIDES } from "./d20.js";
import { type Pool, sum } from "./notation.js";

/** Faces rolled at the table, by roll id. A null leaves that die to the seed. */
export type Faces = Record<string, (number | null)[]>;

/** What players add to d20 checks, by roll id: a number for each time that it is rolled. */
type Bonuses = Record<string, number[]>;

/** What a table has rolled and added, as a result's `input` holds it. */
export interface TableDice {
  roll: Faces;
  add: Bonuses;
}

export interface Given extends TableDice {
  /**
   * A bonus typed with a face, as in 9+3. It goes to whichever check takes that face.
   */
  addToFace: Bonuses;
}

export const NOTHING_GIVEN: Given = { roll: {}, add: {}, addToFace: {} };

export function hasAny({ roll, add }: TableDice): boolean {
  return Object.keys(roll).length + Object.keys(add).length > 0;
}

/** What one roll id has taken so far. */
export interface Use {
  faces: Faces[string];
  bonuses: number[];
}

/** Hands out given faces and bonuses in order, for one run of a rule. */
export class GivenDice {
  readonly uses = new Map<string, Use>();

  constructor(private readonly given: Given) {}

  /** The faces of a check, or undefined where they are left to chance, and what is added to it. */
  d20(id: string, count: number): { faces: number[] | undefined; added: number } {
    const { faces: taken, bonuses } = this.useOf(id);
    const withFaces = listAt(this.given.addToFace, id).slice(taken.length, taken.length + count);
    const added = (listAt(this.given.add, id)[bonuses.length] ?? 0) + sum(withFaces);
    bonuses.push(added);
    return { faces: this.faces(id, count, D20_SIDES), added };
  }

  /** The faces of any other roll and their sum, or undefined. A total alone has no faces. */
  pool(id: string, { count, sides }: Pool): { faces: number[]; sum: number } | undefined {
    const left = this.facesLeft(id);
    const [first] = left;
    if (count > 1 && first != null && areTotals(left, count, sides)) {
      if (!isTotal(first, count, sides)) {
        refuseRoll(
          id,
          `${count}d${sides} cannot come to ${first}; give each face, or a total from ${count} to ${count * sides} before modifiers`,
        );
      }
      this.useOf(id).faces.push(first);
      return { faces: [], sum: first };
    }
    const faces = this.faces(id, count, sides);
    return faces && { faces, sum: sum(faces) };
  }

  private faces(id: string, count: number, sides: number): number[] | undefined {
    // Most d10s show 0 for 10.
    const next = this.facesLeft(id)
      .slice(0, count)
      .map((face) => (face === 0 && sides === 10 ? sides : face));
    if (next.length > 0) this.useOf(id).faces.push(...next);

    const faces = next.filter((face) => face !== null);
    if (faces.length === 0) return undefined;
    if (faces.length < count) {
      refuseRoll(
        id,
        `this roll is ${count}d${sides}, so it needs ${count} faces with commas between, not ${faces.length}`,
      );
    }
    const impossible = faces.find((face) => face < 1 || face > sides);
    return impossible === undefined ? faces : refuseFace(id, impossible, sides);
  }

  private facesLeft(id: string): Faces[string] {
    return listAt(this.given.roll, id).slice(this.uses.get(id)?.faces.length);
  }

  private useOf(id: string): Use {
    const use = this.uses.get(id) ?? { faces: [], bonuses: [] };
    this.uses.set(id, use);
    return use;
  }
}

/** An id is a user's name, which may well be "constructor". */
export function listAt<Item>(lists: Record<string, Item[]>, id: string): Item[] {
  return (Object.hasOwn(lists, id) && lists[id]) || [];
}

function isTotal(value: number | null, count: number, sides: number): boolean {
  return value !== null && value >= count && value <= count * sides;
}

/** A single number is a total. Several are totals too if one is too large to be a face. */
function areTotals(left: Faces[string], count: number, sides: number): boolean {
  if (left.length === 1) return true;
  const next = left.slice(0, count);
  return (
    next.every((value) => isTotal(value, count, sides)) &&
    next.some((value) => Number(value) > sides)
  );
}

function refuseRoll(id: string, problem: string): never {
  throw new FieldError("bad-roll", [["roll", id]], problem);
}

export function refuseFace(id: string, face: number, sides: number): never {
  return refuseRoll(
    id,
    `a d${sides} cannot show ${face}; give the face, 1 to ${sides}, before modifiers`,
  );
}
