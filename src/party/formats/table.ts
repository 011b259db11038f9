import { keysOf } from "../../../tables/shapes.js";
import { quoted } from "../../errors.js";
import type { CellRow } from "../../input/cells.js";
import { cellRows } from "../../input/cells.js";
import { completed } from "../../input/field.js";
import { below, refuse, refuseTooMany } from "../../input/kind.js";
import { foldWord, listed, plainDashes } from "../../input/words.js";
import { LIMITS } from "../../limits.js";
import { compact } from "../../text/phrases.js";
import { assembleParty } from "../assemble.js";
import type { CrosserEntry } from "../crosser.js";
import { CROSSER, crosserEntry } from "../crosser.js";
import { PARTY } from "../party.js";
import type { PartyFormat } from "./format.js";

const SEPARATORS = [",", ";", "\t", "|"];

/** Headings that are not a crosser's keys as they stand. */
const ALIASES = new Map([
  ["ref", "reflex"],
  ["fort", "fortitude"],
  ["hitpoints", "hp"],
]);

/** A line in which a heading stands as a cell of its own. A comment is no header, and "wagon" may end a typed crosser. */
const HEADER = /^(?!# )(?:.*[,;\t|])?[ "*_]*(?:name|ref|reflex|fort|hp|luck)[ "*_]*(?:$|[,;\t|])/i;

/** A title is no longer than this. */
const LINES_ABOVE_HEADER = 50;

function headerAt(lines: string[]): number {
  return lines
    .slice(0, LINES_ABOVE_HEADER)
    .findIndex(
      (line) => line.length < LIMITS.text && (HEADER.test(line) || /^\s*\|.*\|/.test(line)),
    );
}

export const TABLE_FORMAT: PartyFormat = {
  title: "a table with a name column",
  holds: ({ text }) => headerAt(text.split("\n", LINES_ABOVE_HEADER)) >= 0,
  read: (source) =>
    source.byLine((lines) => {
      const at = headerAt(lines);
      const [header, ...rows] = cellRows(lines.slice(at), SEPARATORS, at + 1);
      const heads = header?.cells ?? [];
      const keys = below(at + 1, () => keysFor(heads));
      // Notes may follow a Markdown table.
      const isNote = ({ line }: CellRow): boolean =>
        lines[at]?.includes("|") === true && !lines[line - 1]?.includes("|");
      const members = rows.filter((row) => !isNote(row));
      refuseTooMany(members.length, LIMITS.crossers, "rows");
      const entries = members.map(({ cells, line }) => below(line, () => entryIn(cells, keys)));

      const others = heads.flatMap((head, nth) =>
        !keys[nth] && (head || members.some(({ cells }) => cells[nth]))
          ? quoted(head || `column ${nth + 1}`)
          : [],
      );
      const [note] = rows.filter(isNote);
      source.warnings.push(
        ...compact(
          others.length > 0 &&
            `${source.name}: a crosser has no ${listed(others)}, so Shoal leaves that out`,
          note &&
            `${source.name} line ${note.line}: this is not a row of the table, so Shoal leaves it out`,
        ),
      );
      return completed(PARTY, {
        crossers: assembleParty(entries, (nth) => [members[nth]?.line ?? 0]),
      });
    }),
};

/** The key under each heading, or undefined for a column that is not a crosser's. */
function keysFor(heads: string[]): (string | undefined)[] {
  const keys = heads
    .map(foldWord)
    .map((head) => keysOf(CROSSER).find((key) => foldWord(key) === (ALIASES.get(head) ?? head)));
  if (!keys.includes("name")) refuse("a table's header needs a column called name", "bad-file");
  const twice = keys.find((key, at) => key && keys.indexOf(key) < at);
  return twice ? refuse(`two columns are ${twice}; keep one`, "conflict") : keys;
}

function entryIn(cells: string[], keys: (string | undefined)[]): CrosserEntry {
  if (cells.slice(keys.length).some(Boolean))
    refuse("this row has more cells than the header; put a list with commas in quotes");
  const pairs = keys.flatMap((key, at): [string, unknown][] => {
    const cell = cells[at] ?? "";
    if (key === undefined || /^-?$/.test(plainDashes(cell))) return [];
    if (key === "gear" || key === "riders")
      return [[key, compact(...cell.split(BETWEEN_NAMES).map((each) => each.trim()))]];
    const [now, most] = key === "hp" ? cell.split("/") : [];
    return most === undefined
      ? [[key, cell]]
      : [
          [key, now],
          ["max-hp", most],
        ];
  });
  return crosserEntry.read(Object.fromEntries(pairs));
}

/** A comma within brackets belongs to its item, as in "sack (small, oiled)". */
const BETWEEN_NAMES = /,(?![^(]{0,100}\))/;
