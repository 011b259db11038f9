import { differences, rulebookWith } from "../house-rules/changes.js";
import { frontsWith } from "./spells.js";
import type { Entry, KnownFront, Voyage, VoyageResult } from "./voyage.js";

/**
 * A voyage of any released format, in today's. What happened is kept as it was, and never replayed.
 */
export function migrated(voyage: Voyage): Voyage {
  return voyage.formatVersion === 1 ? fromFormat1(voyage) : voyage;
}

function fromFormat1({ entries, ...header }: Voyage): Voyage {
  const rules = rulebookWith(differences(header.rules));
  let fronts: KnownFront[] = [];
  const upgraded = entries.map(({ result, after }): Entry => {
    const today = after.day + 1;
    if (result.command === "forecast") fronts = frontsWith(fronts, result.fronts, today, rules);
    fronts = fronts.filter(({ firstDay }) => firstDay > today);
    return {
      result: withNewFields(result),
      after: { ...after, leg: 0, route: null, changes: {}, fronts, dodged: [] },
    };
  });
  const { waters, hexes } = header;
  return { ...header, formatVersion: 2, legs: [{ waters, hexes }], entries: upgraded };
}

function withNewFields(result: VoyageResult): VoyageResult {
  // How long the last spell went on was not stored.
  const own =
    result.command === "forecast"
      ? { gm: { ...result.gm, lastDay: result.gm.days.at(-1)?.day ?? 0 } }
      : { steered: null };
  const rolls = result.rolls.map((roll) => ({ ...roll, added: 0 }));
  return {
    ...result,
    ...own,
    stop: null,
    rolls,
    input: { ...result.input, add: {} },
    known: null,
  } as VoyageResult;
}
