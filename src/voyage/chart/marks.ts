import { WEATHERS } from "../../../tables/weather.js";
import { compact } from "../../text/phrases.js";
import { HARBOUR, type Hex } from "../hex.js";
import type { Plan } from "./plan.js";
import type { Sea } from "./sea.js";
import {
  destination,
  evening,
  harbour,
  INK,
  label,
  type Point,
  ship,
  track,
  weatherMark,
} from "./symbols.js";

const PIXELS = { letter: 7, line: 15, symbol: 16, gap: 4, aside: 12, apart: 26 };

/** All that is drawn on the sea, with what matters most on top. */
export function marks(plan: Plan, { at }: Sea): string[] {
  const { believed, truth, destinations, lost } = plan;
  const [here = HARBOUR, bound = HARBOUR] = [believed.at(-1), destinations.at(-1)];
  const places = [
    HARBOUR,
    ...destinations,
    here,
    ...(truth?.slice(-1) ?? []),
    ...plan.fronts.map(({ place }) => place),
  ].map(at);
  const roomFor = spacer(places);
  const passed = [...believed, ...(truth ?? [])].map(at);

  const fronts = plan.fronts.map(({ place, weather, day }) => {
    const text = `day ${day}`;
    const spot = roomFor(at(place), text.length * PIXELS.letter, [], "left") ?? at(place);
    return (
      weatherMark(at(place), weather, true) +
      label(spot, text, { textAnchor: "middle", fontStyle: "italic" })
    );
  });
  const struck = WEATHERS.flatMap((weather) => {
    const days = plan.struck.filter((day) => day.weather === weather);
    const spots = thinned(days, at).map(({ place }) =>
      roomFor(at(place), PIXELS.symbol, passed, "left"),
    );
    return compact(...spots).map((spot) => weatherMark(spot, weather));
  });
  // The latest days are placed first, since they matter most where there is no room for all.
  const numbers = thinned(plan.evenings.toReversed(), at).flatMap(({ place, first, last }) => {
    const text = first === last ? String(first) : `${first}–${last}`;
    return compact(roomFor(at(place), text.length * PIXELS.letter, passed, "right")).map(
      (spot) => evening(at(place)) + label(spot, text, { textAnchor: "middle" }),
    );
  });
  return compact(
    track([here, bound].map(at), "course"),
    truth && track(truth.map(at), "truth"),
    track(believed.map(at), "believed"),
    ...numbers,
    ...struck,
    ...fronts,
    harbour(at(HARBOUR)),
    ...destinations.map((place, nth) => destination(at(place), nth === destinations.length - 1)),
    ship(at(here), INK.believed),
    lost && truth && ship(at(truth.at(-1) ?? here), INK.truth),
  );
}

/** On a small scale, only so many of these as can be told apart. The first is always kept. */
function thinned<Mark extends { place: Hex }>(all: Mark[], at: Sea["at"]): Mark[] {
  const kept: Mark[] = [];
  for (const mark of all) {
    const { x, y } = at(mark.place);
    const apart = kept
      .map(({ place }) => at(place))
      .every((other) => Math.hypot(other.x - x, other.y - y) >= PIXELS.apart);
    if (apart) kept.push(mark);
  }
  return kept;
}

/**
 * Finds a free spot beside a point for something so wide, and remembers it as taken. Null if there
 * is none.
 */
function spacer(
  symbols: Point[],
): (beside: Point, width: number, avoided: Point[], first: "left" | "right") => Point | null {
  const taken = symbols.map((point) => ({ ...point, width: PIXELS.symbol }));
  return ({ x, y }, width, avoided, first) => {
    const side = (width / 2 + PIXELS.aside) * (first === "left" ? -1 : 1);
    const spots = [
      { x: x + side, y },
      { x: x + side, y: y + PIXELS.line },
      { x: x + side, y: y - PIXELS.line },
      { x: x - side, y },
    ];
    const clears = (spot: Point, other: Point, otherWidth: number, height: number): boolean =>
      Math.abs(spot.x - other.x) >= (width + otherWidth) / 2 ||
      Math.abs(spot.y - other.y) >= height;
    const spot = spots.find(
      (each) =>
        taken.every((other) => clears(each, other, other.width + PIXELS.gap, PIXELS.line)) &&
        avoided.every((other) => clears(each, other, PIXELS.gap, PIXELS.line / 2)),
    );
    if (spot) taken.push({ ...spot, width });
    return spot ?? null;
  };
}
