import { plainDashes } from "../input/words.js";

/**
 * Arguments as they are really typed or pasted: flags and commands in any letter case, and "--"
 * that a word processor has made one long dash.
 */
export function tidyArguments(typed: string[]): string[] {
  const flagsEnd = typed.includes("--") ? typed.indexOf("--") : typed.length;
  const commandWords = typed[0]?.toLowerCase() === "voyage" ? 2 : 1;
  return typed.map((word, at) => {
    if (at >= flagsEnd) return word;
    const [, name, value = ""] = /^(?:[-‐-―−]{2}|[–—])([a-z][-‐-―−\w]+)(=.*)?$/is.exec(word) ?? [];
    if (name !== undefined) return `--${plainDashes(name).toLowerCase()}${value}`;
    return at < commandWords && !word.startsWith("-") ? word.toLowerCase() : word;
  });
}
