import type { Stats } from "node:fs";
import { chmod, chown, rm, writeFile } from "node:fs/promises";
import stubborn from "stubborn-fs";

/** Windows refuses a rename for a moment while a virus scanner or a sync client has the file. */
const RENAME_MILLISECONDS = 3000;

/** What `chown` takes for an owner or a group that is to stay as it is. */
const UNCHANGED = -1;

// A file that outgrows its size limit should be a failed write like any other.
process.on("SIGXFSZ", () => {});

/**
 * Puts a whole new file in place, with the owner and permissions of `like`, or leaves the old one.
 * The slow part does not block, so a lock that the caller holds stays fresh on a slow disk. Then
 * `finish` is given the rename, to do in one step with its own last checks.
 */
export async function replaceFile(
  path: string,
  content: string | Uint8Array,
  like: Stats | undefined,
  finish = (rename: () => void): void => rename(),
): Promise<void> {
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    await writeFile(temporary, content, { flush: true, mode: like?.mode });
    if (like) {
      // A member of the group may keep the group, but not the owner. No refusal fails the save.
      await Promise.allSettled([
        chown(temporary, UNCHANGED, like.gid),
        chown(temporary, like.uid, UNCHANGED),
      ]);
      await chmod(temporary, like.mode).catch(() => {});
    }
    finish(() => stubborn.retry.renameSync({ timeout: RENAME_MILLISECONDS })(temporary, path));
  } finally {
    await rm(temporary, { force: true });
  }
}
