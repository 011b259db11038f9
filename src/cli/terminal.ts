import { useColour } from "../output/paint.js";
import { grouped } from "../output/phrases.js";
import { printable } from "../output/safe.js";

/** Exit statuses. */
export const FAILURE = 1;
export const BAD_INPUT = 2;

/** Resolves once the text is on its way, so that a slow reader slows the writer. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}

export function complain(message: string): void {
  process.stderr.write(`shoal: ${printable(message)}\n`);
}

const warned = new Set<string>();

/** Each warning once, however many results carry it. */
export function warn(warnings: string[]): void {
  for (const warning of warnings) {
    if (!warned.has(warning)) complain(`warning: ${warning}`);
    warned.add(warning);
  }
}

/** Chalk by itself ignores NO_COLOR. */
export function chooseColour(allowed: boolean): void {
  const { NO_COLOR, FORCE_COLOR = "0", TERM } = process.env;
  const wanted = !["0", "false"].includes(FORCE_COLOR) || (process.stdout.isTTY && TERM !== "dumb");
  useColour(allowed && !NO_COLOR && Boolean(wanted));
}

const MILLISECONDS_BETWEEN_UPDATES = 500;
const CLEAR_LINE = "\r\x1b[K";

/** Runs a long job, with a count on stderr while it lasts if a person is there to see it. */
export async function withProgress<Value>(
  job: (report: (done: number, total: number) => void) => Value | Promise<Value>,
  wanted = true,
): Promise<Value> {
  if (!wanted || !process.stderr.isTTY) return job(() => {});
  const started = Date.now();
  let updated = started;
  try {
    return await job((done, total) => {
      if (Date.now() - updated < MILLISECONDS_BETWEEN_UPDATES) return;
      updated = Date.now();
      process.stderr.write(
        `${CLEAR_LINE}${grouped(done)} of ${grouped(total)} (${Math.floor((100 * done) / total)}%)`,
      );
    });
  } finally {
    if (updated > started) process.stderr.write(CLEAR_LINE);
  }
}
