import { accessSync, constants, existsSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { ShoalError } from "../errors.js";
import type { Stated } from "../input/field.js";
import { same } from "../input/kind.js";
import { newPartyText, partyFile } from "../library/party-files.js";
import { LIMITS } from "../limits.js";
import type { Crosser } from "../party/crosser.js";
import type { Party } from "../party/party.js";
import { fileNamed } from "./files.js";
import { refuseIfChanged, refuseTaken, saving } from "./saving.js";
import type { PARTY_FLAG } from "./shared-flags.js";

/** A party, and the way to save it with other crossers. */
interface PartyStore {
  party: Party;
  warnings: string[];
  /** Gives the name of the file that keeps the party as it was, if there is one. */
  save(crossers: Crosser[]): Promise<string | null>;
}

/** Reads the party for `--save`, and refuses at once a file that it could not be saved in. */
export function openParty(target: string, flags: Stated<typeof PARTY_FLAG>): PartyStore {
  const named = fileNamed(flags.party, "SHOAL_PARTY");
  const source = named && partyFile(named.text, named.file);
  const party = source?.party ?? { crossers: [], helm: {}, navigator: {}, ship: {} };
  const edited = source?.edited;

  const isOwn = named && existsSync(target) && realpathSync(target) === realpathSync(named.file);
  const refuseIfThere = (): void =>
    refuseTaken(target, "--save takes a new file, or the party file itself");
  if (!isOwn) refuseIfThere();
  else if (edited) refuseReadOnly(realpathSync(target));
  else
    throw new ShoalError(
      "bad-file",
      `${target} is a generator's file, which is never changed; give --save a new file, such as party.yaml`,
    );
  refuseReadOnly(dirname(isOwn ? realpathSync(target) : target));

  const save = (crossers: Crosser[]): Promise<string | null> =>
    saving(target, LIMITS.bytes, async (locked) => {
      if (!isOwn || !edited) {
        refuseIfThere();
        await locked.replace(Buffer.from(newPartyText({ ...party, crossers }, target)));
        return null;
      }
      refuseIfChanged(named.bytes, locked.bytes);
      if (same(crossers, party.crossers)) return null;
      const text = edited(crossers);
      await locked.writeBeside(`${target}.bak`, named.bytes);
      await locked.replace(Buffer.from(text));
      return `${target}.bak`;
    });
  return { party, warnings: source?.warnings ?? [], save };
}

function refuseReadOnly(path: string): void {
  try {
    accessSync(path, constants.W_OK);
  } catch {
    throw new ShoalError("bad-file", `${path}: you have no permission to write there`);
  }
}
