import type { Rulebook } from "../../tables/rulebook.js";
import { RULINGS, type RulingId } from "../../tables/rulings.js";
import { type Line, unbroken, type View, wrapped } from "./layout.js";
import { paint } from "./paint.js";
import { compact, filled } from "./phrases.js";
import { printable } from "./safe.js";

export interface FooterFacts {
  rulings: RulingId[];
  houseRules: string[];
  seed: string | null;
}

/** Gives the sign that goes beside a result, if one of these rulings decided it. */
export type Mark = (...ids: RulingId[]) => string;

export function marker({ rulings }: FooterFacts, { brief, why }: View): Mark {
  return (...ids) => {
    const numbers = rulings.flatMap((id, at) => (ids.includes(id) ? at + 1 : []));
    if (numbers.length === 0) return "";
    return why ? `[${numbers}]` : brief ? "" : "*";
  };
}

export function footer(
  { rulings, houseRules, seed }: FooterFacts,
  rules: Rulebook,
  { brief, why }: View,
): Line[] {
  const dim = (text: string, lead: string): Line => wrapped(paint.dim(text), paint.dim(lead));
  const footnote = (id: RulingId, at: number): Line =>
    dim(`${id}: ${filled(RULINGS[id].note, rules)}. ${RULINGS[id].why}`, `[${at + 1}] `);
  const named = dim(
    `Shoal's rulings: ${rulings.join(", ")} ${unbroken("(see --why)")}`,
    brief ? "" : "* ",
  );
  return compact(
    ...(why ? rulings.map(footnote) : [rulings.length > 0 && named]),
    houseRules.length > 0 && dim(printable(houseRules.join(", ")), "house rules: "),
    seed !== null && wrapped(printable(seed), "seed "),
  );
}

/** The rulings are the GM's business, so the players' text names none. */
export function footerFactsOf(answer: FooterFacts & { input: unknown }): FooterFacts {
  return answer.input === null ? { ...answer, rulings: [] } : answer;
}
