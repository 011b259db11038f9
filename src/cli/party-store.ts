import { accessSync, constants, existsSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { ShoalError } from "../errors.js";
import type { Stated } from "../input/field.js";
import { refuse, same } from "../input/kind.js";
import { emptyParty, newPartyText, partyFile } from "../library/party-files.js";
import { LIMITS } from "../limits.js";
import type { Crosser } from "../party/crosser.js";
import type { Party } from "../party/party.js";
import { shellWord } from "../text/safe.js";
import { decode } from "./decode.js";
import { fileNamed, readBytes } from "./files.js";
import type { SaveNote } from "./party-history.js";
import { forgetLastSave, lastSave, recordSave } from "./party-history.js";
import type { LockedFile } from "./saving.js";
import { refuseIfChanged, refuseTaken, saving } from "./saving.js";
import type { PARTY_FLAG } from "./shared-flags.js";
import { warnOfInput } from "./terminal.js";

/** A party that has been read, and the way to save it once it has changed. */
interface OpenParty {
  party: Party;
  warnings: string[];
  /** With `redo`, the seed of the ford that is taken back. */
  seed?: string;
  save(party: Party, note: SaveNote): Promise<void>;
}

/** A file as a save starts from it. */
interface Start {
  bytes: Buffer;
  party: Party;
  warnings: string[];
  edited(crossers: Crosser[]): string;
}

/** Reads the party for `ford --save`, and refuses at once a file that it could not be saved in. */
export function openParty(
  file: string,
  flags: Stated<typeof PARTY_FLAG> & { redo?: boolean },
): OpenParty {
  const { redo = false } = flags;
  const named = fileNamed(flags.party, "SHOAL_PARTY");
  const isOwn =
    named !== null && existsSync(file) && realpathSync(file) === realpathSync(named.file);
  const found = isOwn ? named.bytes : redo ? readBytes(file) : null;
  const last = redo ? lastSave(file, realpathSync(file), found) : null;
  if (last && !last.ford)
    refuse(`the last save of ${file} was "${last.command}", and no ford`, "conflict", ["redo"]);
  const before = last ? last.before : found;
  if (isOwn && before === null)
    refuse(`that ford made ${file}, so repeat it with the party that it had`, "conflict", ["redo"]);
  const refuseIfThere = (): void => {
    if (!isOwn && (!redo || before))
      refuseTaken(file, "--save takes a new file, or the party file itself");
  };
  refuseIfThere();
  refuseReadOnly(file);

  const start = before && startFrom(file, before);
  const { party = emptyParty(), warnings = [] } =
    start ?? (named && partyFile(named.text, named.file)) ?? {};
  const save = (after: Party, note: SaveNote): Promise<void> =>
    saving(file, LIMITS.bytes, (locked) => {
      refuseIfThere();
      refuseIfChanged(found, locked.bytes);
      return saveParty(locked, file, start, after, note, redo);
    });
  return { party, warnings, seed: last?.ford?.seed, save };
}

/** Reads, changes and saves a party while no other command can. `change` gets null for a file that is not there. */
export function updateParty<Change extends { party: Party }>(
  file: string,
  command: string,
  change: (party: Party | null) => Change,
): Promise<Change & { before: Party }> {
  if (!existsSync(file)) refuseTaken(file, "choose another name");
  refuseReadOnly(file);
  return saving(file, LIMITS.bytes, async (locked) => {
    const start = locked.bytes && startFrom(file, locked.bytes);
    warnOfInput(start?.warnings ?? []);
    const changed = change(start?.party ?? null);
    await saveParty(locked, file, start, changed.party, { command, ford: null });
    return { ...changed, before: start?.party ?? emptyParty() };
  });
}

/** Puts the file back as it was before its last save. `after` is null where that save made it. */
export function undoParty(
  file: string,
): Promise<{ last: SaveNote; before: Party; after: Party | null }> {
  readBytes(file);
  return saving(file, LIMITS.bytes, async (locked) => {
    const last = lastSave(file, locked.path, locked.bytes);
    const [before, after] = [locked.bytes, last.before].map(
      (bytes) => bytes && startFrom(file, bytes).party,
    );
    await locked.replace(last.before);
    await forgetLastSave(locked);
    return { last, before: before ?? emptyParty(), after: after ?? null };
  });
}

function startFrom(file: string, bytes: Buffer): Start {
  const { edited, ...read } = partyFile(decode(bytes, file), file);
  if (edited) return { ...read, bytes, edited };
  throw new ShoalError(
    "bad-file",
    `${file} is a generator's file, a table or lines of text, which Shoal never changes. Save to a new file, or make one with: shoal party add party.yaml --party ${shellWord(file)}`,
  );
}

async function saveParty(
  locked: LockedFile,
  file: string,
  start: Start | null,
  party: Party,
  note: SaveNote,
  redo = false,
): Promise<void> {
  const isSame = start !== null && same(party, start.party);
  const after = isSame
    ? start.bytes
    : Buffer.from(start ? start.edited(party.crossers) : newPartyText(party, file));
  const warnings = await recordSave(locked, note, { before: start?.bytes ?? null, after, redo });
  if (start && !isSame) await locked.writeBeside(`${file}.bak`, start.bytes);
  if (!locked.bytes?.equals(after)) await locked.replace(after);
  warnOfInput(warnings);
}

function refuseReadOnly(file: string): void {
  const paths = existsSync(file)
    ? [realpathSync(file), dirname(realpathSync(file))]
    : [dirname(file)];
  for (const path of paths) {
    try {
      accessSync(path, constants.W_OK);
    } catch {
      throw new ShoalError("bad-file", `${path}: you have no permission to write there`);
    }
  }
}
