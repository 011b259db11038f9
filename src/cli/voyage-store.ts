import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { parseVoyage, textToSave } from "../library/voyage-replies.js";
import { LIMITS, refuseOversized } from "../limits.js";
import type { Voyage } from "../voyage/voyage.js";
import { readText } from "./files.js";
import { locked, refuseTaken, saving } from "./saving.js";
import { noteSaved } from "./terminal.js";

export function loadVoyage(file: string): Voyage {
  return parseVoyage(storedText(file), file);
}

export function createVoyage(file: string, voyage: Voyage): Promise<void> {
  const refuseIfThere = (): void => refuseTaken(file, "choose another name");
  refuseIfThere();
  return saving(file, () =>
    locked(file, file, () => save(file, file, textToSave(voyage), refuseIfThere)),
  );
}

/** Reads, changes and saves a voyage while no other command can. Unchanged, it is not written. */
export function updateVoyage<Change extends { voyage: Voyage }>(
  file: string,
  change: (voyage: Voyage) => Change,
): Promise<Change> {
  // What cannot be read is refused in the usual words, before any lock is made beside it.
  if (!existsSync(file) || statSync(file).isDirectory()) storedText(file);
  const path = realpathSync(file);
  const update = async (): Promise<Change> => {
    const text = storedText(file);
    const before = parseVoyage(text, file);
    const changed = change(before);
    if (changed.voyage === before) return changed;
    accessSync(file, constants.W_OK);
    await save(file, path, textToSave(changed.voyage, before), () => {
      if (storedText(file) !== text)
        throw new Error("something else changed it meanwhile; try again");
    });
    return changed;
  };
  return saving(file, () => locked(file, path, update));
}

function storedText(file: string): string {
  return readText(file, LIMITS.voyageBytes);
}

async function save(file: string, path: string, text: string, lastLook: () => void): Promise<void> {
  const bytes = Buffer.from(text);
  refuseOversized(bytes.length, file, LIMITS.voyageBytes);
  const { replaceFile } = await import("./replace-file.js");
  await replaceFile(path, bytes, lastLook);
  noteSaved(file);
}
