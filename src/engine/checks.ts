import type { Roll } from "../dice/dice.js";
import type { AnyAnswer } from "./page.js";
import type { Scene } from "./scene.js";

/** A d20 that a player rolls, with its place among a result's rolls. */
export type PlayersCheck = Roll & { label: string; at: number };

/** The checks that players roll, in the order in which the scene came to them. */
export function checksIn(scene: Scene, result: AnyAnswer): PlayersCheck[] {
  const declared = scene.rolls(result.input ?? result.known);
  return result.rolls.flatMap((roll, at) => {
    const kind = declared[roll.id];
    return kind?.dice === null ? { ...roll, label: kind.label, at } : [];
  });
}
