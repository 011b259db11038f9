import { statSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import stubborn from "stubborn-fs";

/** Windows refuses a rename for a moment while a virus scanner or a sync client has the file. */
const RENAME_MILLISECONDS = 3000;

// A file that outgrows its size limit should be a failed write like any other.
process.on("SIGXFSZ", () => {});

/**
 * Puts a whole new file in place, or leaves the old one. `lastLook` can refuse once the slow part is
 * over. Nothing here blocks, so a lock that the caller holds stays fresh on a slow disk.
 */
export async function replaceFile(
  path: string,
  content: string | Uint8Array,
  lastLook: () => void,
  like = path,
): Promise<void> {
  const temporary = `${path}.${process.pid}.tmp`;
  const old = statSync(like, { throwIfNoEntry: false });
  try {
    await writeFile(temporary, content, { flush: true, mode: old?.mode });
    if (old) {
      await stubborn.attempt.chown(temporary, old.uid, old.gid);
      await stubborn.attempt.chmod(temporary, old.mode);
    }
    lastLook();
    await stubborn.retry.rename({ timeout: RENAME_MILLISECONDS })(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}
