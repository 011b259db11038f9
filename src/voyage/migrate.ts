import { rulebookWith, storedChanges } from "../house-rules/changes.js";
import { filledIn, upgraded } from "../scenes/upgrade.js";
import { frontsWith } from "./spells.js";
import { type Entry, FORMAT_VERSION, type KnownFront, type Voyage } from "./voyage.js";

/** Every format that a release has written. */
export const FORMATS = [1, 2, FORMAT_VERSION];

/** A voyage of any released format, in today's. What happened is kept, and never replayed. */
export function migrated(voyage: Voyage): Voyage {
  if (voyage.formatVersion === 1) return fromFormat2(fromFormat1(voyage));
  return voyage.formatVersion === 2 ? fromFormat2(voyage) : voyage;
}

function fromFormat1({ entries, ...header }: Voyage): Voyage {
  const rules = rulebookWith(storedChanges(header.rules));
  let fronts: KnownFront[] = [];
  const withFronts = entries.map(({ result, after }): Entry => {
    const today = after.day + 1;
    if (result.command === "forecast") fronts = frontsWith(fronts, result.fronts, today, rules);
    fronts = fronts.filter(({ firstDay }) => firstDay > today);
    return { result, after: { ...after, leg: 0, route: null, changes: {}, fronts, dodged: [] } };
  });
  const { waters, hexes } = header;
  return { ...header, formatVersion: 2, legs: [{ waters, hexes }], entries: withFronts };
}

/** What a standing has gained since format 2. An object in a list is for each item of that list. */
const STANDING_SINCE_2 = {
  spell: { weatherName: null },
  setWeatherName: null,
  kept: [],
  route: { from: null, to: null },
  fronts: [{ weatherName: null }],
};

function fromFormat2({ entries, ...header }: Voyage): Voyage {
  const filled = entries.map((entry) => ({
    result: upgraded(entry.result),
    after: filledIn(entry.after, STANDING_SINCE_2),
  }));
  return { ...header, formatVersion: 3, name: null, from: null, to: null, entries: filled };
}
