import { UNPRINTABLE } from "./safe.js";

/** One line of JSON. JSON.stringify alone leaves some characters raw that a terminal obeys. */
export function jsonLine(value: unknown): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(UNPRINTABLE, escaped)}\n`;
}

/**
 * Writes a stream's results as `jsonLine` would, each with its `trial`. They share one request,
 * which is a third of every line, so that is turned into text only once.
 */
export function trialJson(): (trial: number, result: { seed: unknown; input: unknown }) => string {
  let ending: string | undefined;
  let plain = false;
  return (trial, result) => {
    if (ending === undefined) {
      ending = `,"input":${jsonLine(result.input).trimEnd()}}\n`;
      // Users' text can only come from the seed and the request.
      plain = JSON.stringify([result.seed, result.input]).search(UNPRINTABLE) < 0;
    }
    const rest = { ...result, input: undefined };
    const fields = plain ? JSON.stringify(rest) : jsonLine(rest).trimEnd();
    return `{"trial":${JSON.stringify(trial)},${fields.slice(1, -1)}${ending}`;
  };
}
