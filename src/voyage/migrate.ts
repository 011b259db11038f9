import { differences, rulebookWith } from "../house-rules/changes.js";
import { upgraded } from "../scenes/upgrade.js";
import { frontsWith } from "./spells.js";
import type { Entry, KnownFront, Voyage } from "./voyage.js";

/**
 * A voyage of any released format, in today's. What happened is kept as it was, and never replayed.
 */
export function migrated(voyage: Voyage): Voyage {
  return voyage.formatVersion === 1 ? fromFormat1(voyage) : voyage;
}

function fromFormat1({ entries, ...header }: Voyage): Voyage {
  const rules = rulebookWith(differences(header.rules));
  let fronts: KnownFront[] = [];
  const withFronts = entries.map(({ result, after }): Entry => {
    const today = after.day + 1;
    if (result.command === "forecast") fronts = frontsWith(fronts, result.fronts, today, rules);
    fronts = fronts.filter(({ firstDay }) => firstDay > today);
    return {
      result: upgraded(result),
      after: { ...after, leg: 0, route: null, changes: {}, fronts, dodged: [] },
    };
  });
  const { waters, hexes } = header;
  return { ...header, formatVersion: 2, legs: [{ waters, hexes }], entries: withFronts };
}
