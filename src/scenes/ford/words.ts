import { creaturesIn } from "../../house-rules/encounter-chart.js";
import { namesOf } from "../../input/words.js";
import { shout, type Tone } from "../../text/paint.js";
import { counted } from "../../text/phrases.js";
import { printable } from "../../text/safe.js";
import type { Crossing, FordOutcome } from "./rule.js";

function toneOf(outcome: FordOutcome): Tone {
  if (outcome === "safe") return "good";
  return outcome === "sinkhole" || outcome === "swept" || outcome === "ice" ? "dire" : "middling";
}

const CREATURES: Record<string, [one: string, many: string]> = {
  salmon: ["berzerker salmon (as a bull shark)", "berzerker salmon (as bull sharks)"],
  larva: ["hungry giant dragonfly larva", "hungry giant dragonfly larvae"],
  alligators: ["alligator", "alligators"],
};

/** "Sinking" alone would be heard as a ship's fate. */
export function outcomeWords(outcome: string): string {
  return outcome === "sinking" ? "weighed down" : outcome;
}

export function shoutOutcome(outcome: FordOutcome): string {
  return shout(outcomeWords(outcome), toneOf(outcome));
}

/**
 * Who has come, with `dice` after their number. Null for the GM's own chart where house rules have
 * none.
 */
export function creaturesText(
  { outcome, creatures, encounter }: Crossing,
  dice = "",
): string | null {
  const names = CREATURES[outcome];
  if (names) return counted(creatures, ...names) + dice;
  const many = creatures > 0 && creaturesIn(encounter ?? "");
  return many ? `${creatures}${dice} ${printable(many.kind)}` : encounter && printable(encounter);
}

export function whereText({ where }: Crossing): string {
  return where === "far-bank" ? "on the far bank" : "in midstream";
}

export function namesText(named: readonly { name: string }[]): string {
  return namesOf(named).map(printable).join(", ");
}
