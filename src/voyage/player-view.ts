import type { AnyView } from "../engine/result.js";
import { viewOf } from "../scenes/index.js";
import { isActionResult } from "./action-result.js";
import type { Entry, Voyage, VoyageResult } from "./voyage.js";

export function resultViewOf(result: VoyageResult, player: boolean): AnyView<VoyageResult> {
  if (!player) return result;
  return isActionResult(result)
    ? { ...result, seed: null, input: null, gm: null, known: {} }
    : viewOf(result, true);
}

/** The log's entries. For the players a secret note is not there at all. */
export function openEntries({ entries }: Voyage, player: boolean): Entry[] {
  return entries.filter(({ result }) => !(player && result.command === "voyage note" && result.gm));
}
