import { BEARINGS, type Bearing, type Turn } from "../../tables/navigation.js";

/** Axial coordinates on a grid of flat-topped hexes: q grows to the south-east, r to the south. */
export interface Hex {
  q: number;
  r: number;
}

export const HARBOUR: Hex = { q: 0, r: 0 };

const STEPS: Record<Bearing, Hex> = {
  n: { q: 0, r: -1 },
  ne: { q: 1, r: -1 },
  se: { q: 1, r: 0 },
  s: { q: 0, r: 1 },
  sw: { q: -1, r: 1 },
  nw: { q: -1, r: 0 },
};

const SIDES_TURNED: Record<Turn, number> = { port: -1, ahead: 0, starboard: 1 };

export function moved({ q, r }: Hex, bearing: Bearing, hexes = 1): Hex {
  return { q: q + STEPS[bearing].q * hexes, r: r + STEPS[bearing].r * hexes };
}

export function distance(from: Hex, to: Hex): number {
  const [q, r] = [to.q - from.q, to.r - from.r];
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** The first bearing clockwise from north that is a step on a shortest way; none once there. */
export function headingFor(from: Hex, to: Hex): Bearing | undefined {
  const now = distance(from, to);
  return BEARINGS.find((bearing) => distance(moved(from, bearing), to) < now);
}

export function turned(heading: Bearing, turn: Turn): Bearing {
  return BEARINGS.at((BEARINGS.indexOf(heading) + SIDES_TURNED[turn]) % BEARINGS.length) ?? heading;
}
