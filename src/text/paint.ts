import { Chalk } from "chalk";

/** Plain until `useColour` says otherwise. */
export const paint = new Chalk({ level: 0 });

export function useColour(wanted: boolean): void {
  paint.level = wanted ? 1 : 0;
}

const GOOD = ["crossed", "safe", "on-course", "found", "arrived"];
const DIRE = ["tipped", "wrecked", "sinkhole", "swept", "ice", "down", "lost", "sunk"];

/** An outcome in capitals, coloured by how bad it is. */
export function shout(outcome: string): string {
  const colour = GOOD.includes(outcome)
    ? paint.green
    : DIRE.includes(outcome)
      ? paint.red
      : paint.yellow;
  return colour.bold(outcome.toUpperCase().replace("-", " "));
}
