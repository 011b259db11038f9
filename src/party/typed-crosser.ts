import { SIZES } from "../../tables/fording.js";
import { FieldError, quoted, ShoalError } from "../errors.js";
import { isAbsent, refuse } from "../input/kind.js";
import { advice, foldName, foldWord } from "../input/words.js";
import type { Crosser } from "./crosser.js";
import { type CrosserEntry, crosserEntry } from "./crosser.js";

const LIST_KEYS = ["riders", "gear"];
const WORDS = [...SIZES, "wagon", "no-wagon"];

/** What a missing colon or a stray space leaves: "Ada+2", "+1", "luck=1". */
const STRAY = /^(\w[^:]*\+\d+|[+-]\d+|\w+=[^:]*)$/;

/** Such a name is allowed, but is more likely a slip. */
export function strayWarnings({ name, reflex }: CrosserEntry): string[] {
  if (reflex !== undefined || !(STRAY.test(name) || WORDS.includes(name))) return [];
  return [
    `${quoted(name)} crosses as a name, at +0. If that is a slip, write each crosser as one word: Ada:+2,small`,
  ];
}

/** Reads `NAME[:REFLEX][,KEY=VALUE|WORD]...`. */
export function parseCrosser(typed: string): CrosserEntry {
  const [head = "", ...parts] = typed.split(",");
  const colon = head.lastIndexOf(":");
  try {
    const pairs: [string, unknown][] = [["name", colon < 0 ? head : head.slice(0, colon)]];
    if (colon >= 0) pairs.push(["reflex", head.slice(colon + 1)]);
    pairs.push(...parts.filter((part) => part.trim() !== "").map(parsePart));

    const seen = new Set<string>();
    for (const [key, value] of pairs) {
      if (seen.has(foldWord(key))) refuse("this is given twice; keep one", "conflict", [key]);
      if (key !== "name" && isAbsent(value)) refuse("this needs a value", "bad-value", [key]);
      seen.add(foldWord(key));
    }
    return crosserEntry.read(Object.fromEntries(pairs));
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    throw new ShoalError(error.code, `crosser ${quoted(typed)}: ${error.message}`);
  }
}

function parsePart(part: string): [key: string, value: unknown] {
  const equals = part.indexOf("=");
  if (equals >= 0) {
    const [key, value] = [part.slice(0, equals).trim(), part.slice(equals + 1)];
    return [key, LIST_KEYS.includes(foldWord(key)) ? value.split("+") : value];
  }
  const word = WORDS.find((each) => foldWord(each) === foldWord(part));
  if (word === undefined) {
    refuse(
      `${quoted(part)} is not known. ${advice(part, [...WORDS, "KEY=VALUE"])} Join a list with +.`,
      "unknown-key",
    );
  }
  return word.endsWith("wagon") ? ["wagon", word === "wagon"] : ["size", word];
}

/**
 * Those of a party who are named, in the order typed and with what was typed laid over the
 * file's values, and then the riders whom their animals bring.
 */
export function pickCrossers(typed: CrosserEntry[], party: Crosser[]): CrosserEntry[] {
  const known = new Map(party.map((crosser) => [foldName(crosser.name), crosser]));
  const picked = typed.map((entry): CrosserEntry => {
    const listed = known.get(foldName(entry.name));
    if (listed) return { ...listed, ...entry, name: listed.name };
    if (entry.reflex !== undefined) return entry;
    const names = party.map(({ name }) => name);
    const problem = `is not in the party file. ${advice(entry.name, names)} A newcomer needs a Reflex, as in NAME:+0.`;
    throw new ShoalError("bad-value", `crosser ${quoted(entry.name)} ${problem}`);
  });

  const named = new Set(picked.map(({ name }) => foldName(name)));
  const riders = new Set(picked.flatMap(({ riders = [] }) => riders.map(foldName)));
  return [
    ...picked,
    ...[...riders].flatMap((name) => (named.has(name) ? [] : (known.get(name) ?? []))),
  ];
}
