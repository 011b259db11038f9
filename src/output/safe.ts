/** Control characters, line separators and the marks that turn text around. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the purpose
const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** A user's text as one harmless line for a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (/\s/.test(character) ? " " : "\uFFFD"));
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

/** One line of JSON. JSON.stringify alone leaves some characters raw that a terminal obeys. */
export function jsonLine(value: unknown): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(UNPRINTABLE, escaped)}\n`;
}

export function markdownText(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|~&#!$]/g, "\\$&");
}

/** A word as it must be typed in a shell, for a command that is shown to be copied. */
export function shellWord(word: string): string {
  const text = printable(word);
  return /^[\p{L}\p{N}_./:@+-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
