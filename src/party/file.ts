import { readDocument } from "../input/document.js";
import { isAbsent } from "../input/kind.js";
import { completeRecord } from "../input/record.js";
import { readFunnel } from "./formats/generator-json.js";
import type { Party } from "./party.js";
import { CREW, PARTY } from "./party.js";

const partyFile = completeRecord({ party: PARTY.crossers, ...CREW });

/** Reads the text of a party file. `name` is what errors call it. */
export function parseParty(text: string, name = "the party file"): Party {
  return readDocument(text, name, (content) => {
    const funnel = readFunnel(content);
    const parts = Array.isArray(content) ? { party: content } : content;
    const { party, ...crew } = partyFile.read(funnel || isAbsent(content) ? {} : parts);
    return { crossers: funnel ?? party, ...crew };
  });
}
