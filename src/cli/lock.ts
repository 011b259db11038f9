import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import { complain } from "./terminal.js";

const MILLISECONDS = {
  /** After which the lock of a killed command is taken over. */
  stale: 3000,
  silent: 1000,
  patient: 13_000,
};

/** Does some work on the file at `path` while no other command can. */
export async function locked<Value>(
  file: string,
  path: string,
  work: () => Promise<Value>,
): Promise<Value> {
  // The lock would be retried for a long time in a folder that can never take one.
  accessSync(dirname(path), constants.W_OK);
  const { lock } = await import("proper-lockfile");
  const notice = setTimeout(
    () => complain(`waiting for another command to finish with ${file}`),
    MILLISECONDS.silent,
  );
  const release = await lock(path, {
    stale: MILLISECONDS.stale,
    realpath: false,
    retries: {
      retries: 1000,
      minTimeout: 10,
      maxTimeout: 100,
      randomize: true,
      maxRetryTime: MILLISECONDS.patient,
    },
    // A lock lost to a long stall is caught by the last look before the file is replaced.
    onCompromised: () => {},
  })
    .catch((error: NodeJS.ErrnoException) => {
      if (!["ELOCKED", "ENOTEMPTY", "ENOTDIR"].includes(error.code ?? "")) throw error;
      throw new Error(
        `it stays locked. If no other Shoal is running, delete the folder ${path}.lock`,
      );
    })
    .finally(() => clearTimeout(notice));
  try {
    return await work();
  } finally {
    // A lock that stays behind goes stale, and must not make what was saved look failed.
    await release().catch(() => {});
  }
}
