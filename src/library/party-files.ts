import { Source } from "../input/source.js";
import type { Crosser } from "../party/crosser.js";
import { editedPartyText } from "../party/edit.js";
import { formatOf, parseParty } from "../party/file.js";
import { OWN_FORMAT } from "../party/formats/own.js";
import type { Party } from "../party/party.js";
import { partyText } from "../party/write.js";

/** A party file that has been read. */
interface PartyFile {
  name: string;
  text: string;
  party: Party;
  /** Only Shoal's own form is ever changed. */
  editable: boolean;
}

export function partyFile(text: string, name: string): PartyFile {
  const source = new Source(text, name);
  const format = formatOf(source);
  return { name, text, party: format.read(source), editable: format === OWN_FORMAT };
}

/** The text of a file with other crossers, and all else as it was. */
export function withCrossers({ text, name, party }: PartyFile, crossers: Crosser[]): string {
  return editedPartyText(text, name, party.crossers, crossers);
}

/** The text of a new file, which has been read back. */
export function newPartyText(party: Party, name: string): string {
  const text = partyText(party, /\.json$/i.test(name));
  parseParty(text, name);
  return text;
}
