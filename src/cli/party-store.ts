import { accessSync, constants, existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { ShoalError } from "../errors.js";
import type { Stated } from "../input/field.js";
import { newPartyText, partyFile, withCrossers } from "../library/party-files.js";
import type { Crosser } from "../party/crosser.js";
import type { Party } from "../party/party.js";
import { fileNamed, readText } from "./files.js";
import { replaceFile } from "./replace-file.js";
import { locked, refuseTaken, saving } from "./saving.js";
import type { PARTY_FLAG } from "./shared-flags.js";
import { noteSaved } from "./terminal.js";

/** A party, and the way to save it with other crossers. */
interface PartyStore {
  party: Party;
  /** Gives the name of the file that keeps the party as it was, if there is one. */
  save(crossers: Crosser[]): Promise<string | null>;
}

/** Reads the party for `--save`, and refuses at once a file that it could not be saved in. */
export function openParty(target: string, flags: Stated<typeof PARTY_FLAG>): PartyStore {
  const named = fileNamed(flags.party, "SHOAL_PARTY");
  const source = named && partyFile(named.text, named.file);
  const party = source?.party ?? { crossers: [], helm: {}, navigator: {}, ship: {} };

  if (
    !named ||
    !source ||
    !existsSync(target) ||
    realpathSync(target) !== realpathSync(named.file)
  ) {
    const refuseIfThere = (): void =>
      refuseTaken(target, "--save takes a new file, or the party file itself");
    refuseIfThere();
    refuseReadOnly(dirname(target));

    const create = async (crossers: Crosser[]): Promise<null> => {
      const text = newPartyText({ ...party, crossers }, target);
      await replaceFile(target, text, refuseIfThere);
      noteSaved(target);
      return null;
    };
    return { party, save: (crossers) => saving(target, () => create(crossers)) };
  }

  if (!source.editable) {
    throw new ShoalError(
      "bad-file",
      `${target} is a generator's file, which is never changed; give --save a new file, such as party.yaml`,
    );
  }
  const path = realpathSync(target);
  refuseReadOnly(path);
  refuseReadOnly(dirname(path));
  const refuseIfChanged = (): void => {
    if (readText(path) !== named.text) throw new Error("something else changed it meanwhile");
  };
  const save = (crossers: Crosser[]): Promise<string> =>
    saving(target, () =>
      locked(target, path, async () => {
        const text = withCrossers(source, crossers);
        await replaceFile(`${target}.bak`, readFileSync(path), refuseIfChanged, path);
        await replaceFile(path, text, refuseIfChanged);
        noteSaved(target);
        return `${target}.bak`;
      }),
    );
  return { party, save };
}

function refuseReadOnly(path: string): void {
  try {
    accessSync(path, constants.W_OK);
  } catch {
    throw new ShoalError("bad-file", `${path}: you have no permission to write there`);
  }
}
