import type { Crosser } from "../rules/crossers.js";
import type { Navigator } from "../rules/navigator.js";
import { NAVIGATOR, SHIP, type Ship } from "./crew.js";
import { crosserEntry, crosserList } from "./crossers.js";
import { readDocument } from "./document.js";
import { readFunnel } from "./funnel.js";
import { fields, isAbsent, optional, read } from "./schema.js";
import { modifier } from "./values.js";

/** A party file. Beside the crossers it holds only what was written, so defaults still apply. */
export interface Party {
  crossers: Crosser[];
  helm: { bonus?: number; spotter?: number };
  navigator: Partial<Navigator>;
  ship: Partial<Ship>;
}

const partyFile = fields(
  optional({
    party: crosserList(crosserEntry),
    helm: fields(optional({ bonus: modifier, spotter: modifier })),
    navigator: fields(optional(NAVIGATOR)),
    ship: fields(optional(SHIP)),
  }),
);

/** Reads the text of a party file. `name` is what errors call it. */
export function parseParty(text: string, name = "the party file"): Party {
  return readDocument(text, name, (content) => {
    const funnel = readFunnel(content);
    const parts = Array.isArray(content) ? { party: content } : content;
    const file = funnel || isAbsent(content) ? {} : read(partyFile, parts);
    return {
      crossers: funnel ?? file.party ?? [],
      helm: file.helm ?? {},
      navigator: file.navigator ?? {},
      ship: file.ship ?? {},
    };
  });
}
