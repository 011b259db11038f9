import { readDocument } from "../input/document.js";
import { fields, isAbsent, optional, read } from "../input/schema.js";
import { modifier } from "../input/values.js";
import type { Crosser } from "../rules/crossers.js";
import type { Navigator } from "../scenes/navigation/checks.js";
import { NAVIGATOR, SHIP, type Ship } from "./crew.js";
import { crosserEntry, crosserList } from "./crossers.js";
import { readFunnel } from "./formats/generator-json.js";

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
