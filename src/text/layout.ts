import stringWidth from "fast-string-width";
import { charactersOf, paint, unpainted } from "./paint.js";
import { some } from "./phrases.js";

export const SCREEN = 80;
const GUTTER = 2;

/** A cell wider than this gets a line to itself, so that one long name does not crush the rest. */
const WIDEST_COLUMN = 24;

const NO_BREAK = "\u00a0";

/** Text that waits to learn the width that it must fit, or that needs no fitting. */
export type Line = string | ((width: number) => string[]);

/** Blocks of lines. Those that have any are printed with an empty line between. */
export type Page = Line[][];

/** How text is wanted. */
export interface View {
  width: number;
  color: boolean;
}

export const PLAIN: View = { width: SCREEN, color: false };

export function printed(page: Page, { width, color }: View = PLAIN): string {
  const text = page
    .map((block) => block.flatMap((line) => (typeof line === "string" ? line : line(width))))
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
  return `${color ? text : unpainted(text).replace(/ +$/gm, "")}\n`;
}

/** Text that `wrapped` keeps on one line. */
export function unbroken(text: string): string {
  return text.replaceAll(" ", NO_BREAK);
}

/** A paragraph. Its first line starts with `lead`, and the rest hang below it. */
export function wrapped(text: string, lead = ""): Line {
  return (width) => wrap(text, lead, width);
}

export function wrap(text: string, lead: string, width: number): string[] {
  const indent = stringWidth(lead);
  const room = Math.max(width - indent, WIDEST_COLUMN);
  return text
    .split("\n")
    .flatMap((line) => (stringWidth(line) <= room ? line : broken(line, room)))
    .map((line, at) =>
      ((at === 0 ? lead : " ".repeat(indent)) + line).replaceAll(NO_BREAK, " ").trimEnd(),
    );
}

/** Libraries that do this load Unicode's segmentation tables, which slows every start by a quarter. */
function broken(line: string, room: number): string[] {
  const lines = [""];
  for (const word of line.split(/(?<= )/)) {
    const pieces = stringWidth(word.trimEnd()) > room ? charactersOf(word) : [word];
    for (const piece of pieces) {
      const longer = lines.at(-1) + piece;
      if (stringWidth(longer.trimEnd()) > room) lines.push(piece);
      else lines[lines.length - 1] = longer;
    }
  }
  return lines;
}

/** Aligned columns, of which the last wraps. Those listed in `right` are set flush right. */
export function columns(rows: string[][], right: number[] = []): Line {
  return (screen) => aligned(rows, right, screen);
}

function aligned(rows: string[][], right: number[], screen: number): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, at) => {
      const width = stringWidth(cell);
      widths[at] = Math.max(widths[at] ?? 0, width > WIDEST_COLUMN ? 0 : width);
    });
  }
  return rows.flatMap((row) => {
    const lines: string[] = [];
    let [lead, edge] = ["", 0];
    for (const [at, cell] of row.entries()) {
      const width = widths[at] ?? 0;
      const spare = width - stringWidth(cell);
      if (at === row.length - 1 && !right.includes(at))
        return [...lines, ...wrap(cell, lead, screen)];
      edge += width === 0 ? 0 : width + GUTTER;
      if (spare < 0) {
        lines.push(...wrap(cell, lead, screen));
        lead = " ".repeat(edge);
      } else if (width > 0) {
        const padding = " ".repeat(spare);
        lead += (right.includes(at) ? padding + cell : cell + padding) + " ".repeat(GUTTER);
      }
    }
    return [...lines, lead.trimEnd()];
  });
}

/** Columns under bold heads. */
export function table(heads: string[], rows: string[][], right: number[] = []): Line {
  return columns([heads.map((head) => paint.bold(head)), ...rows], right);
}

/** A page on which each of these is a block of its own. */
export function spaced(...lines: (Line | false)[]): Page {
  return some(...lines).map((line) => [line]);
}
