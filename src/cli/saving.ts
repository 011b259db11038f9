import { accessSync, constants, lstatSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf, ShoalError } from "../errors.js";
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

/** Refuses a place where a new file cannot or must not go. */
export function refuseTaken(file: string, fix: string): void {
  if (!statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory()) {
    throw new ShoalError("bad-file", `${file}: there is no such folder`);
  }
  if (lstatSync(file, { throwIfNoEntry: false })) {
    throw new ShoalError("bad-file", `${file} already exists, and is never overwritten; ${fix}`);
  }
}

/** Does some saving. A failure that is not the user's says that the file is as it was. */
export async function saving<Value>(file: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ShoalError) throw error;
    throw new Error(`${file} was not saved, and is as it was: ${messageOf(error)}`);
  }
}
