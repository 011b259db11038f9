import { type Faces, type Given, listAt, type TableDice, type Use } from "./given.js";
import { signed } from "./notation.js";

/** What became of the given dice, once a rule has run. */
export interface Ledger {
  /** In their one clean form: a d10's 0 is 10, and every bonus stands under `add`. */
  used: TableDice;
  spare: Given;
  /** Both together, which replays the result. */
  all: TableDice;
}

export function ledgerOf(given: Given, uses: Map<string, Use>): Ledger {
  const ids = [...new Set([...Object.keys(given.roll), ...Object.keys(given.add)])];
  const byId = <Item>(listOf: (id: string, use: Use) => Item[]): Record<string, Item[]> =>
    Object.fromEntries(
      ids
        .map((id) => [id, listOf(id, uses.get(id) ?? { faces: [], bonuses: [] })] as const)
        .filter(([, list]) => list.some((item) => item !== null)),
    );
  const withoutLastZeros = (bonuses: number[]): number[] =>
    bonuses.slice(0, bonuses.findLastIndex(Boolean) + 1);
  const facesLeft = (id: string, { faces }: Use): Faces[string] =>
    listAt(given.roll, id).slice(faces.length);
  const bonusesLeft = (id: string, { bonuses }: Use): number[] =>
    listAt(given.add, id).slice(bonuses.length);

  return {
    used: {
      roll: byId((_, { faces }) => faces),
      add: byId((_, { bonuses }) => withoutLastZeros(bonuses)),
    },
    spare: {
      roll: byId(facesLeft),
      add: byId(bonusesLeft),
      addToFace: byId((id, { faces }) => listAt(given.addToFace, id).slice(faces.length)),
    },
    all: {
      roll: byId((id, use) => [...use.faces, ...facesLeft(id, use)]),
      add: byId((id, use) => withoutLastZeros([...use.bonuses, ...bonusesLeft(id, use)])),
    },
  };
}

export function spareWarnings({ roll, add, addToFace }: Given): string[] {
  const typed = (id: string, faces: Faces[string]): string[] =>
    faces.map((face, at) => `${face ?? ""}${addToFace[id]?.[at] ? signed(addToFace[id][at]) : ""}`);
  return [
    ...Object.entries(roll).map(
      ([id, faces]) => `${typed(id, faces)} was given for the roll "${id}", but never needed`,
    ),
    ...Object.entries(add).map(
      ([id, bonuses]) =>
        `${bonuses.map(signed)} was to be added to the roll "${id}", but never needed`,
    ),
  ];
}
