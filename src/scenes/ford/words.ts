import { type Effect, type EventRow, eventEffect } from "../../../tables/fording.js";
import { creaturesIn } from "../../house-rules/encounter-chart.js";
import { shout, type Tone } from "../../text/paint.js";
import { counted, rowText } from "../../text/phrases.js";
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

/** How a crossing ended, by the GM's own name for it where it has one. A repeated encounter is only safe. */
export function crossingWords({
  outcome,
  event,
  eventName,
}: Pick<Crossing, "outcome" | "event" | "eventName">): string {
  return eventName !== null && outcome === (event ?? "safe")
    ? printable(eventName)
    : outcomeWords(outcome);
}

export function shoutOutcome(crossing: Pick<Crossing, "outcome" | "event" | "eventName">): string {
  return shout(crossingWords(crossing), TONES[eventEffect(crossing.outcome)]);
}

/** The GM's own words for a row, if it has any. */
export function ownText(row: EventRow): string {
  return rowText(row, { text: "" }).replace(/\.$/, "");
}

/**
 * Who has come, with `dice` after their number. Null for the GM's own chart where house rules have
 * none.
 */
export function creaturesText(
  row: EventRow,
  { creatures, encounter, eventName }: Crossing,
  dice = "",
): string | null {
  if (row.effect === "attacks" && eventName !== null)
    return `${creatures} ${printable(eventName)}${dice}`;
  if (row.effect === "attacks") return counted(creatures, row.names.one, row.names.many) + dice;
  const many = creatures > 0 && creaturesIn(encounter ?? "");
  return many ? `${creatures}${dice} ${printable(many.kind)}` : encounter && printable(encounter);
}

export function whereText({ where }: Crossing): string {
  return where === "far-bank" ? "on the far bank" : "in midstream";
}
