import type { Rulebook } from "../../tables/rulebook.js";
import { RULINGS, type RulingId } from "../../tables/rulings.js";
import { type Line, wrapped } from "./layout.js";
import { paint } from "./paint.js";
import { filled, some } from "./phrases.js";
import { printable } from "./safe.js";

export interface Footed {
  rulings: RulingId[];
  houseRules: string[];
  seed: string | null;
}

/** Gives the sign that goes beside a result, if one of these rulings decided it. */
export type Mark = (...ids: RulingId[]) => string;

export function marker({ rulings }: Footed): Mark {
  return (...ids) => (ids.some((id) => rulings.includes(id)) ? "*" : "");
}

export function footer({ rulings, houseRules, seed }: Footed, rules: Rulebook): Line[] {
  const dim = (text: string, lead: string): Line => wrapped(paint.dim(text), paint.dim(lead));
  return some(
    ...rulings.map((id) => dim(`${filled(RULINGS[id].note, rules)} (${id})`, "* ")),
    houseRules.length > 0 && dim(houseRules.join(", "), "house rules: "),
    seed !== null && wrapped(printable(seed), "seed "),
  );
}
