import { spanOf } from "../dice/notation.js";
import { quoted } from "../errors.js";
import type { CellRow } from "../input/cells.js";
import { cellRows, pastedLines, unbulleted, unmarked } from "../input/cells.js";
import { below, refuse } from "../input/kind.js";
import { toDice } from "../input/table-values.js";
import { plainDashes } from "../input/words.js";
import { compact } from "../text/phrases.js";

/** A line of an encounter chart. `at` is its key, or for a pasted one its line, from 0. */
export interface ChartLine {
  at: string | number;
  /** A range, or "die". */
  key: string;
  value: unknown;
}

interface Row {
  at: number;
  cells: string[];
  /** "" for none. */
  range: string;
  entry: string;
  /** Its range may only be how many there are, as in "3 wolves". */
  isBare: boolean;
}

const RANGED =
  /^(\d+(?: ?(?:-|to) ?\d+| ?\+| or (?:more|less|higher|lower))?)($| ?[:;)]|[.,](?!\d+\b)| [-=] | )/i;
const HEADER_DICE = /(?<![\w-])\d*d(?:\d+|%)(?: ?[-+] ?\d+)?/i;

/** Above entries with no ranges, only these can be told from an entry. */
const HEADER = /^#|:$|(?<!no )\bencounters\b|^(?:\d*d\d+ ?)?(?:roll|encounter|result|)$/i;
const MARKDOWN_RULE = /^[\s|:]*[-=]{2}[\s|:=-]*$/;

/**
 * A chart as it is copied from notes or a spreadsheet: its lines by range, or only its entries
 * where they are equally likely.
 */
export function pastedChart(text: string): { lines: ChartLine[] } | { entries: string[] } {
  const lines = pastedLines(text).map(unbulleted);
  const rows = cellsOf(lines).map(rowOf);
  const hasRanges = isByRange(rows);
  const isHeader = ({ at, range, cells }: Row): boolean =>
    hasRanges
      ? range === ""
      : MARKDOWN_RULE.test(lines[at + 1] ?? "") || HEADER.test(cells[0] ?? "");
  const first = Math.max(
    0,
    rows.findIndex((row) => !isHeader(row)),
  );
  const body = rows.slice(first);
  const dice = rows
    .slice(0, first)
    .flatMap(({ at, cells: [cell = ""] }) =>
      compact(HEADER_DICE.exec(plainDashes(cell))?.[0]).map((value) => ({ at, key: "die", value })),
    )
    .slice(-1);
  if (hasRanges) return { lines: [...dice, ...body.map(rangedLine)] };

  const [die] = dice;
  if (die === undefined) return { entries: body.map(({ cells }) => cells.join("; ")) };
  const { min } = spanOf(below(die.at, () => toDice(die.value)));
  const inOrder = body.map(({ at, cells }, nth) => ({
    at,
    key: `${min + nth}`,
    value: cells.join("; "),
  }));
  return { lines: [die, ...inOrder] };
}

/** The lines above a table, and all the lines of a list, are one cell each. */
function cellsOf(lines: string[]): CellRow[] {
  const filled = lines.filter((line) => line !== "");
  const separator = ["|", "\t"].find(
    (mark) => 2 * filled.filter((line) => line.includes(mark)).length >= filled.length,
  );
  const start = separator ? lines.findIndex((line) => line.includes(separator)) : lines.length;
  const above = lines
    .slice(0, start)
    .flatMap((text, line) => (MARKDOWN_RULE.test(text) ? [] : { cells: [unmarked(text)], line }));
  return [...above, ...(separator ? cellRows(lines.slice(start), [separator], start) : [])]
    .map(({ cells, line }) => ({ cells: compact(...cells), line }))
    .filter(({ cells }) => cells.length > 0);
}

function rowOf({ cells, line }: CellRow): Row {
  const [first = "", ...further] = cells;
  const [whole = "", range = "", mark] = RANGED.exec(plainDashes(first)) ?? [];
  const entry = compact(first.slice(whole.length).trim(), ...further).join("; ");
  return { at: line, cells, range, entry, isBare: mark === " " && /^\d+$/.test(range) };
}

/** Bare numbers are ranges only where most lines have one, and they go up. */
function isByRange(rows: Row[]): boolean {
  const numbered = rows.filter(({ range }) => range !== "");
  if (numbered.some(({ isBare }) => !isBare)) return true;
  const totals = numbered.map(({ range }) => Number(range));
  return (
    totals.length >= Math.max(2, rows.length / 2) &&
    totals.every((total, nth) => total > (totals[nth - 1] ?? -Infinity))
  );
}

function rangedLine({ at, cells, range, entry }: Row): ChartLine {
  const shown = quoted(cells.join(" "));
  if (range === "")
    refuse(
      `${shown} has no range, as the other lines do; begin it with one such as 7-8, or take it out`,
      "bad-value",
      [at],
    );
  if (entry === "") refuse(`${shown} has no encounter; write one, or "nothing"`, "bad-value", [at]);
  return { at, key: range, value: entry };
}
