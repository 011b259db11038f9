import { WEATHERS, type Weather } from "../../../tables/weather.js";
import { compact, titled, withCommas } from "../../text/phrases.js";
import { marks } from "./marks.js";
import type { Plan } from "./plan.js";
import { grid, seaFor } from "./sea.js";
import {
  destination,
  evening,
  harbour,
  INK,
  label,
  type Point,
  ship,
  tag,
  track,
  weatherMark,
} from "./symbols.js";

/** In pixels. */
const SIZES = { margin: 16, title: 34, legend: 200, legendRow: 24 };

export function chartSvg(plan: Plan): string {
  const { margin, title, legend, legendRow } = SIZES;
  const keys = legendOf(plan);
  const sea = seaFor(plan, keys.length * legendRow);
  const [width, height] = [sea.width + legend + 2 * margin, sea.height + title + 2 * margin];
  const heading = `${plan.truth ? "The GM's chart" : "The crew's chart"}, ${plan.day === 0 ? "in harbour" : `after day ${plan.day}`}`;
  const rows = keys.flatMap(([symbol, text], row) => {
    const at = { x: sea.width + 30, y: legendRow * (row + 0.5) };
    return [symbol(at), label({ ...at, x: at.x + 22 }, text)];
  });
  const lines = [
    tag("title", {}, heading),
    tag("rect", { width, height, rx: 8, fill: INK.paper }),
    label({ x: margin, y: margin + 10 }, heading, { fontSize: 17, fontWeight: "bold" }),
    tag(
      "g",
      { transform: `translate(${margin} ${margin + title})` },
      ["", ...grid(sea), ...marks(plan, sea), ...rows, ""].join("\n"),
    ),
  ];
  const page = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
  };
  return `${tag("svg", { ...page, fontFamily: "sans-serif", fontSize: 12, fill: INK.text }, ["", ...lines, ""].join("\n"))}\n`;
}

function legendOf({
  truth,
  destinations,
  struck,
  fronts,
  lost,
  hexMiles,
}: Plan): [symbol: (at: Point) => string, text: string][] {
  type Key = [(at: Point) => string, string];
  const line =
    (kind: Parameters<typeof track>[1]) =>
    ({ x, y }: Point): string =>
      track(
        [
          { x: x - 13, y },
          { x: x + 13, y },
        ],
        kind,
      );
  const weathers = (list: { weather: Weather }[], isComing: boolean): Key[] =>
    WEATHERS.filter((id) => list.some(({ weather }) => weather === id)).map((id) => [
      (at) => weatherMark(at, id, isComing),
      `${titled(id)} ${isComing ? "ahead" : "struck"}`,
    ]);
  return compact<Key>(
    [harbour, "Harbour"],
    [(at) => destination(at, true), "Destination"],
    destinations.length > 1 && [(at) => destination(at, false), "Earlier destination"],
    [(at) => ship(at, INK.believed), lost ? "Where the crew believes" : "The ship"],
    lost && truth && [(at) => ship(at, INK.truth), "Where she truly is"],
    [line("believed"), "Believed track"],
    truth && [line("truth"), "True track"],
    [line("course"), "Still to sail"],
    [evening, "End of a numbered day"],
    ...weathers(struck, false),
    ...weathers(fronts, true),
    [
      (at) => label(at, "N↑", { textAnchor: "middle", fontWeight: "bold" }),
      `A hex is ${withCommas(hexMiles)} miles`,
    ],
  );
}
