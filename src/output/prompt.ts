import type { Roll } from "../dice/dice.js";
import { signed } from "../dice/notation.js";
import type { Result } from "../scenes/scenes.js";
import { words } from "../text/phrases.js";
import { printable } from "../text/safe.js";

const CHECKS: Record<string, string> = {
  helm: "Helm, sailing check",
  spotter: "Spotter, Aid Another",
  recover: "Helm, check against swamping",
  forecast: "Navigator, forecast",
  plot: "Navigator, plotting",
  recheck: "Navigator, second check",
  stars: "Navigator, by the stars",
  seasick: "Navigator, Con save",
  ship: "Ship, Con save",
};

/** Who rolls, and with what. */
export function promptFor(roll: Roll, result: Result): string {
  const day =
    result.command === "plot" && result.day !== null
      ? `Day ${result.day}, ${words(result.weather)}. `
      : "";
  const edge = roll.dice.includes("kh")
    ? ", advantage"
    : roll.dice.includes("kl")
      ? ", disadvantage"
      : "";
  const against = roll.dc === null ? "" : ` vs DC ${roll.dc}`;
  return `${day}${whoRolls(roll, result)} (${signed(roll.modifier)}${against}${edge}) ${edge ? "two d20s" : "d20"}: `;
}

function whoRolls({ id }: Roll, result: Result): string {
  if (result.command !== "ford") return CHECKS[id] ?? id;
  const isSave = result.crossings.some(({ name }) => name === id);
  return printable(isSave ? `${id}, Reflex save` : id.replace(/\.fortitude$/, ", Fortitude save"));
}
