import type { Size } from "../../../tables/fording.js";
import { completed } from "../../input/field.js";
import { foldName } from "../../input/words.js";
import { type CrosserEntry, ITEM, type Item } from "../crosser.js";

// What the generators' JSON and their plain text have in common.

export function sizeOf(...callings: (string | undefined)[]): Size {
  return /halfling/i.test(callings.join()) ? "small" : "medium";
}

export function itemsNamed(names: (string | undefined)[]): Item[] {
  return names.flatMap((name) => (name ? completed(ITEM, { name }) : []));
}

/** Two turnip farmers become "Turnip farmer 1" and "Turnip farmer 2". */
export function numbered(entries: CrosserEntry[]): CrosserEntry[] {
  const names = entries.map(({ name }) => foldName(name));
  const taken = new Set(names);
  return entries.map((entry) => {
    const name = foldName(entry.name);
    if (names.indexOf(name) === names.lastIndexOf(name)) return entry;
    let number = 1;
    while (taken.has(`${name} ${number}`)) number++;
    taken.add(`${name} ${number}`);
    return { ...entry, name: `${entry.name} ${number}` };
  });
}
