import {
  type Effect,
  type EventRow,
  eventEffect,
  type FordOutcome,
} from "../../../tables/fording.js";
import { creaturesIn } from "../../house-rules/encounter-chart.js";
import { shout, type Tone } from "../../text/paint.js";
import { counted } from "../../text/phrases.js";
import { printable } from "../../text/safe.js";
import type { Crossing } from "./rule.js";

const TONES: Record<Effect, Tone> = {
  spares: "good",
  drowns: "dire",
  sweeps: "dire",
  burdens: "middling",
  hurts: "middling",
  meets: "middling",
  soaks: "middling",
  attacks: "middling",
  freezes: "dire",
};

/** "Sinking" alone would be heard as a ship's fate. */
export function outcomeWords(outcome: string): string {
  return outcome === "sinking" ? "weighed down" : outcome;
}

export function shoutOutcome(outcome: FordOutcome): string {
  return shout(outcomeWords(outcome), TONES[eventEffect(outcome)]);
}

/**
 * Who has come, with `dice` after their number. Null for the GM's own chart where house rules have
 * none.
 */
export function creaturesText(
  row: EventRow,
  { creatures, encounter }: Crossing,
  dice = "",
): string | null {
  if (row.effect === "attacks") return counted(creatures, row.names.one, row.names.many) + dice;
  const many = creatures > 0 && creaturesIn(encounter ?? "");
  return many ? `${creatures}${dice} ${printable(many.kind)}` : encounter && printable(encounter);
}

export function whereText({ where }: Crossing): string {
  return where === "far-bank" ? "on the far bank" : "in midstream";
}
