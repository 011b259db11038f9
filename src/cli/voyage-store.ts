import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { ShoalError } from "../errors.js";
import { LIMITS, refuseOversized } from "../limits.js";
import { parseVoyage, voyageText } from "../voyage/file.js";
import type { Voyage } from "../voyage/voyage.js";
import { readText } from "./files.js";

/** The lock of a killed command is taken over after `stale` milliseconds. */
const LOCKING = {
  stale: 3000,
  realpath: false,
  retries: { retries: 400, minTimeout: 10, maxTimeout: 100, randomize: true },
  // A lock lost to a long stall is caught by the look that `save` takes before it renames.
  onCompromised: (): void => {},
};

// Both libraries end the process on any signal that nothing else listens for. This one, for a
// file that outgrew its size limit, should be a failed write like any other.
process.on("SIGXFSZ", () => {});

export function loadVoyage(file: string): Voyage {
  return parseVoyage(storedText(file), file);
}

export function createVoyage(file: string, voyage: Voyage): Promise<void> {
  const refuseIfThere = (): void => {
    if (!lstatSync(file, { throwIfNoEntry: false })) return;
    throw new ShoalError(
      "bad-file",
      `${file} already exists, and is never overwritten; choose another name`,
    );
  };
  if (!existsSync(dirname(file)))
    throw new ShoalError("bad-file", `${file}: there is no such folder`);
  refuseIfThere();
  return locked(file, file, () => save(file, voyage, refuseIfThere));
}

/** Reads, changes and saves a voyage while no other command can. Unchanged, it is not written. */
export function updateVoyage<Change extends { voyage: Voyage }>(
  file: string,
  change: (voyage: Voyage) => Change,
): Promise<Change> {
  // What cannot be read is refused in the usual words, before any lock is made beside it.
  if (!existsSync(file) || statSync(file).isDirectory()) storedText(file);
  return locked(file, realpathSync(file), async () => {
    const text = storedText(file);
    const before = parseVoyage(text, file);
    const changed = change(before);
    if (changed.voyage === before) return changed;
    accessSync(file, constants.W_OK);
    await save(file, changed.voyage, () => {
      if (storedText(file) !== text)
        throw new Error("something else changed it meanwhile; try again");
    });
    return changed;
  });
}

function storedText(file: string): string {
  return readText(file, LIMITS.voyageBytes);
}

async function locked<Value>(
  file: string,
  path: string,
  work: () => Promise<Value>,
): Promise<Value> {
  try {
    // The lock would be retried for a long time in a folder that can never take one.
    accessSync(dirname(path), constants.W_OK);
    const { lock } = await import("proper-lockfile");
    const release = await lock(path, LOCKING);
    try {
      return await work();
    } finally {
      // A lock that stays behind goes stale, and must not make a saved day look failed.
      await release().catch(() => {});
    }
  } catch (error) {
    if (error instanceof ShoalError) throw error;
    throw new Error(`${file} was not saved, and is as it was: ${(error as Error).message}`);
  }
}

async function save(file: string, voyage: Voyage, lastLook: () => void): Promise<void> {
  const bytes = Buffer.from(voyageText(voyage));
  refuseOversized(bytes.length, file, LIMITS.voyageBytes);
  const { default: writeFileAtomic } = await import("write-file-atomic");
  // The library makes one write and does not check its length, so on a full disk it would put
  // half a file in place. Its temporary file is filled here instead, by a call that does check.
  writeFileAtomic.sync(file, "", {
    tmpfileCreated(temporary) {
      writeFileSync(temporary, bytes);
      lastLook();
    },
  });
}
