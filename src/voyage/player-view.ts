import type { Rulebook } from "../../tables/rulebook.js";
import type { AnyView, PlayerView } from "../engine/result.js";
import { pick } from "../input/kind.js";
import { viewOf } from "../scenes/index.js";
import type { ActionFacts, ActionResult } from "./action-result.js";
import { isActionResult } from "./action-result.js";
import { entriesWithRules } from "./context.js";
import type { Entry, Voyage, VoyageResult } from "./voyage.js";

const OPEN_FIELDS = [
  "schemaVersion",
  "command",
  "day",
  "rulings",
  "houseRules",
  "warnings",
  "rolls",
];

/** What the players may see of each action, beside the fields above. */
const OPEN_FACTS: {
  [Action in keyof ActionFacts as `voyage ${Action}`]: (keyof ActionFacts[Action])[];
} = {
  "voyage wait": ["days", "foundOnDay"],
  "voyage set": ["changes"],
  "voyage divert": ["bearing", "legs", "from", "to"],
  "voyage note": ["text"],
};

export function resultViewOf(result: VoyageResult, player: boolean): AnyView<VoyageResult> {
  if (!isActionResult(result)) return viewOf(result, player);
  if (!player) return result;
  const open = pick(result, [...OPEN_FIELDS, ...OPEN_FACTS[result.command]]);
  return { ...open, seed: null, input: null, gm: null, known: {} } as PlayerView<ActionResult>;
}

/** The log's entries, each with its rules. For the players a secret note is not there at all. */
export function openEntries(voyage: Voyage, player: boolean): [Entry, Rulebook][] {
  return entriesWithRules(voyage).filter(
    ([{ result }]) => !(player && result.command === "voyage note" && result.gm),
  );
}
