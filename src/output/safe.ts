/** Control characters, line separators and the marks that turn text around. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the purpose
const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** A user's text as one harmless line for a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (/\s/.test(character) ? " " : "\uFFFD"));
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
