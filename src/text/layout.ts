import stringWidth from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";
import { paint } from "./paint.js";

export const SCREEN = 80;
const GUTTER = 2;

/** A cell wider than this gets a line to itself, so that one long name does not crush the rest. */
const WIDEST_COLUMN = 24;

const NO_BREAK = "\u00a0";

/** Text that `wrapped` keeps on one line. */
export function unbroken(text: string): string {
  return text.replaceAll(" ", NO_BREAK);
}

/** Lines that fit the screen. The first starts with `lead`, and the rest hang below it. */
export function wrapped(text: string, lead = ""): string[] {
  const indent = stringWidth(lead);
  const room = Math.max(SCREEN - indent, WIDEST_COLUMN);
  return text
    .split("\n")
    .flatMap((line) =>
      stringWidth(line) <= room ? line : wrapAnsi(line, room, { hard: true }).split("\n"),
    )
    .map((line, at) =>
      ((at === 0 ? lead : " ".repeat(indent)) + line).replaceAll(NO_BREAK, " ").trimEnd(),
    );
}

/** Aligned columns, of which the last wraps. Those listed in `right` are set flush right. */
export function columns(rows: string[][], right: number[] = []): string[] {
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
      if (at === row.length - 1 && !right.includes(at)) return [...lines, ...wrapped(cell, lead)];
      edge += width === 0 ? 0 : width + GUTTER;
      if (spare < 0) {
        lines.push(...wrapped(cell, lead));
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
export function table(heads: string[], rows: string[][], right: number[] = []): string[] {
  return columns([heads.map((head) => paint.bold(head)), ...rows], right);
}

/** Blocks of lines, with an empty line between those that have any. */
export function page(...blocks: string[][]): string {
  const filled = blocks.filter((block) => block.length > 0);
  return `${filled.map((block) => block.join("\n")).join("\n\n")}\n`;
}
