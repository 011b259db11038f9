import type { Size } from "../../tables/fording.js";

export interface Item {
  name: string;
  waterSensitive: boolean;
  strapped: boolean;
}

/** A person or pack animal. All but `hp` are modifiers, not scores. */
export interface Crosser {
  name: string;
  reflex: number;
  fortitude: number;
  luck: number;
  stamina: number;
  hp: number | null;
  size: Size;
  wagon: boolean;
  riders: readonly string[];
  gear: Item[];
}

/** Those who make one save: a walker alone, or an animal followed by its riders. */
export type Group = [leader: Crosser, ...riders: Crosser[]];

/** The crossings in party order. A group crosses where its animal stands in the party. */
export function groupsOf(crossers: Crosser[]): Group[] {
  const byName = new Map(crossers.map((crosser) => [crosser.name, crosser]));
  const riding = new Set(crossers.flatMap(({ riders }) => riders));
  return crossers
    .filter(({ name }) => !riding.has(name))
    .map((leader) => [leader, ...leader.riders.flatMap((name) => byName.get(name) ?? [])]);
}
