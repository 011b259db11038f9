import Papa from "papaparse";

/** A row of a table, with the line that it begins on. */
export interface CellRow {
  cells: string[];
  line: number;
}

/**
 * The rows of a CSV file, of cells copied from a spreadsheet or of a Markdown table. The first line
 * shows which of the `separators` it has. Empty rows and Markdown's rules are left out.
 */
export function cellRows(lines: string[], separators: string[], firstLine = 1): CellRow[] {
  const { delimiter } = Papa.parse(lines[0] ?? "", { delimitersToGuess: separators }).meta;
  const isMarkdown = delimiter === "|";
  // Markdown has no quoting, and writes a bar within a cell as \|, which stands aside as a NUL here.
  const text = isMarkdown
    ? lines.map(withEdges).join("\n").replaceAll("\\|", "\0")
    : lines.join("\n");
  const { data } = Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    fastMode: isMarkdown || undefined,
  });
  let next = firstLine;
  return data.flatMap((typed) => {
    const line = next;
    next += typed.join("").split("\n").length;
    const cells = (isMarkdown ? typed.slice(1) : typed).map((cell) =>
      unmarked(cell.replaceAll("\0", "|")),
    );
    return cells.every((cell) => /^:?[-=]*:?$/.test(cell)) ? [] : { cells, line };
  });
}

/** A Markdown table may leave out the bar that begins a row. */
function withEdges(line: string): string {
  return line.trimStart().startsWith("|") ? line : `|${line}`;
}

/** Without Markdown's bold and italics, and on one line. */
export function unmarked(text: string): string {
  return text
    .replace(/(?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*_])([^*_]*[^\s*_])\1(?![\w*])/g, "$2")
    .replace(/\s+/g, " ")
    .trim();
}

/** A line of a list, without its bullet. */
export function unbulleted(line: string): string {
  return line.trim().replace(/^[-*+\u2022\u2013]\s+/, "");
}

/** The lines of pasted text. Markdown's fences around it count as empty lines. */
export function pastedLines(text: string): string[] {
  return text.split(/\r\n?|\n/).map((line) => (/^\s*```\w*\s*$/.test(line) ? "" : line));
}
