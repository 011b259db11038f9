import { differences, rulebookWith } from "../house-rules/changes.js";
import { frontsWith } from "./spells.js";
import type { Entry, KnownFront, Voyage, VoyageResult } from "./voyage.js";

/** A voyage of any released format, in today's. What happened is kept as it was, and never replayed. */
export function migrated(voyage: Voyage): Voyage {
  return voyage.formatVersion === 1 ? fromFormat1(voyage) : voyage;
}

function fromFormat1({
  formatVersion: _,
  seed,
  hexes,
  bearing,
  waters,
  legs: _none,
  entries,
  ...rest
}: Voyage): Voyage {
  const rules = rulebookWith(differences(rest.rules));
  let fronts: KnownFront[] = [];
  const upgraded = entries.map(({ result, after }): Entry => {
    const today = after.day + 1;
    fronts = frontsWith(
      fronts,
      result.command === "forecast" ? result.fronts : [],
      today,
      rules,
    ).filter(({ firstDay }) => firstDay > today);
    const own =
      result.command === "forecast"
        ? { gm: { ...result.gm, lastDay: result.gm.days.at(-1)?.day ?? today } }
        : { steered: null };
    const rolls = result.rolls.map((roll) => ({ ...roll, added: 0 }));
    const input = { ...result.input, add: {} };
    return {
      result: { ...result, ...own, stop: null, rolls, input, known: null } as VoyageResult,
      after: { ...after, leg: 0, route: null, changes: {}, fronts, dodged: [] },
    };
  });
  return {
    formatVersion: 2,
    seed,
    hexes,
    bearing,
    waters,
    legs: [{ waters, hexes }],
    ...rest,
    entries: upgraded,
  };
}
