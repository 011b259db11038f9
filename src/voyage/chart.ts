import type { Bearing } from "../../tables/navigation.js";
import { type Line, unbroken, wrapped } from "../text/layout.js";
import { paint } from "../text/paint.js";
import { compass, some } from "../text/phrases.js";
import { HARBOUR, type Hex, moved, turned } from "./hex.js";
import type { Underway } from "./voyage.js";

const MOST_COLUMNS = 72;
const MOST_ROWS = 13;
const COLUMNS_A_HEX = 4;

type Mark = [place: Hex, symbol: string];

/** Where each day ended. The players' chart is drawn, and scaled, from what they believe alone. */
export function trackChart({ voyage, destination, standing }: Underway, player: boolean): Line[] {
  const evenings = voyage.entries.map(({ after }) => after);
  const truth = !player;
  // Later marks cover earlier ones.
  const marks = some<Mark>(
    ...evenings.map(({ place }) => truth && ([place, paint.red("+")] satisfies Mark)),
    ...evenings.map(({ believed }): Mark => [believed, "o"]),
    [HARBOUR, "H"],
    [destination, paint.bold("D")],
    standing.lost && [standing.believed, paint.yellow.bold("?")],
    (truth || !standing.lost) && [standing.place, paint.bold("@")],
  );
  const sea = drawn(marks, voyage.bearing);
  const legend = Object.entries({
    H: "harbour",
    D: `destination (${compass(voyage.bearing)})`,
    "@": "the ship",
    "?": "where the crew believes she is",
    o: "believed track",
    "+": "true track, where it differs",
  })
    .filter(([symbol]) => sea.some((row) => row.includes(symbol)))
    .map((entry) => unbroken(entry.join(" ")));
  return [...sea, "", wrapped(paint.dim(legend.join(", ")))];
}

/** Turned so that the course runs to the right, with port above it and starboard below. */
function drawn(marks: Mark[], course: Bearing): string[] {
  const ahead = moved(HARBOUR, course);
  const abeam = moved(HARBOUR, turned(course, "starboard"));
  const points = marks.map(([{ q, r }]) => {
    const [along, across] = [q * abeam.r - r * abeam.q, r * ahead.q - q * ahead.r];
    return { x: (along + across / 2) * COLUMNS_A_HEX, y: across };
  });
  const xs = fitted(
    points.map(({ x }) => x),
    MOST_COLUMNS,
  );
  const ys = fitted(
    points.map(({ y }) => y),
    MOST_ROWS,
  );

  const grid = Array.from({ length: Math.max(...ys) + 1 }, () => Array(MOST_COLUMNS).fill(" "));
  marks.forEach(([, symbol], at) => {
    grid[ys[at] ?? 0]?.splice(xs[at] ?? 0, 1, symbol);
  });
  return grid.map((row) => `  ${row.join("")}`.trimEnd());
}

function fitted(positions: number[], cells: number): number[] {
  const first = Math.min(...positions);
  const scale = Math.min(1, (cells - 1) / (Math.max(...positions) - first));
  return positions.map((position) => Math.round((position - first) * scale));
}
