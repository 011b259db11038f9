import { createHash } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import * as v from "valibot";
import { messageOf, ShoalError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { jsonText } from "../text/json.js";
import { compact } from "../text/phrases.js";
import { shellWord } from "../text/safe.js";
import { fileAt } from "./files.js";
import type { LockedFile } from "./saving.js";

// A save is written here before the party file is replaced, and taken out after that is restored.
// So a command that is killed leaves at most a last save that the file does not have, which is skipped.

const FORMAT_VERSION = 1;

const SAVE = v.object({
  /** "ford", "party set" or "party add". */
  command: v.string(),
  /** `roll` has the dice that the table gave, as `--roll` takes them. */
  ford: v.nullable(v.object({ seed: v.string(), season: v.string(), roll: v.array(v.string()) })),
  /** The file as it was, gzipped and in base64. Null if the save made it. */
  before: v.nullable(v.string()),
  /** The SHA-256 of the file as it was, and of each file that this save or its redoing made. */
  was: v.string(),
  made: v.array(v.string()),
});

const HISTORY = v.object({ formatVersion: v.literal(FORMAT_VERSION), saves: v.array(SAVE) });

type Save = v.InferOutput<typeof SAVE>;
export type SaveNote = Pick<Save, "command" | "ford">;

function hashOf(bytes: Buffer | null): string {
  return bytes === null ? "" : createHash("sha256").update(bytes).digest("hex");
}

/** The saves of the party file at `path`, which now has these bytes, or why they cannot be read. */
function savesOf(path: string, bytes: Buffer | null): Save[] | "damaged" | "from a newer Shoal" {
  if (!existsSync(`${path}.history`)) return [];
  try {
    const content = JSON.parse(fileAt(`${path}.history`, LIMITS.saves * LIMITS.bytes * 2).text);
    if (content.formatVersion > FORMAT_VERSION) return "from a newer Shoal";
    const { saves } = v.parse(HISTORY, content);
    const now = hashOf(bytes);
    return saves.slice(
      0,
      saves.findLastIndex(({ was, made }) => was !== now || made.includes(now)) + 1,
    );
  } catch {
    return "damaged";
  }
}

/** The last save, and the bytes that taking it back restores. */
export function lastSave(
  file: string,
  path: string,
  bytes: Buffer | null,
): SaveNote & { before: Buffer | null } {
  const fail = (why: string): never => {
    throw new ShoalError("bad-file", `${file}: nothing can be taken back, because ${why}`);
  };
  const saves = savesOf(path, bytes);
  if (typeof saves === "string") return fail(`its history, ${path}.history, is ${saves}`);
  const last = saves.at(-1) ?? fail("no earlier save is on record");
  if (!last.made.includes(hashOf(bytes)))
    fail("it was changed by hand after the last save, and that change would be lost");
  try {
    const before = last.before === null ? null : gunzipSync(Buffer.from(last.before, "base64"));
    if (hashOf(before) === last.was) return { ...last, before };
  } catch {}
  return fail(`its history, ${path}.history, is damaged`);
}

/** Records a save that is about to be made, and gives warnings. No trouble with the history stops a save. */
export async function recordSave(
  locked: LockedFile,
  note: SaveNote,
  { before, after, redo }: { before: Buffer | null; after: Buffer; redo: boolean },
): Promise<string[]> {
  const path = `${locked.path}.history`;
  const stored = savesOf(locked.path, locked.bytes);
  if (stored === "from a newer Shoal")
    return [`${path} is ${stored} and is left alone, so this save cannot be taken back`];
  const saves = stored === "damaged" ? [] : stored;
  const redone = redo ? saves.pop() : undefined;
  const [ford, last] = [note.ford, saves.at(-1)?.ford];
  const repeats = !redo && ford !== null && ford.seed === last?.seed && ford.season === last.season;
  const idOf = (typed: string): string => typed.slice(0, typed.lastIndexOf("="));
  const leftOut =
    redone?.ford?.roll.filter((typed) => !ford?.roll.map(idOf).includes(idOf(typed))) ?? [];
  saves.push({
    ...note,
    before: before && gzipSync(before).toString("base64"),
    was: hashOf(before),
    made: [...(redone?.made ?? []), hashOf(after)],
  });
  try {
    await writeSaves(locked, saves.slice(-LIMITS.saves));
  } catch (error) {
    return [
      `this save cannot be taken back, because ${path} could not be written: ${messageOf(error)}`,
    ];
  }
  return compact(
    leftOut.length > 0 &&
      `that ford had dice from the table, which the seed has now rolled. To keep them, redo it with: ${leftOut.map((typed) => `--roll ${shellWord(typed)}`).join(" ")}`,
    stored === "damaged" &&
      `${path} was damaged, so only the saves from this one on can be taken back`,
    repeats &&
      'the last ford that was saved had this seed and season too, so its harm is now taken twice. If this was meant to replace it, take this save back with "shoal party undo", and repeat it with --redo',
  );
}

/** Takes the last save out of the history, once the party file has been restored. */
export async function forgetLastSave(locked: LockedFile): Promise<void> {
  const saves = savesOf(locked.path, locked.bytes);
  // If this fails, the save is skipped all the same.
  if (typeof saves !== "string") await writeSaves(locked, saves.slice(0, -1)).catch(() => {});
}

async function writeSaves(locked: LockedFile, saves: Save[]): Promise<void> {
  const path = `${locked.path}.history`;
  if (saves.length === 0) rmSync(path);
  else await locked.writeBeside(path, jsonText({ formatVersion: FORMAT_VERSION, saves }));
}
