import type { Rulebook } from "../../tables/rulebook.js";
import { RULINGS, type RulingId } from "../../tables/rulings.js";
import { wrapped } from "./layout.js";
import { paint } from "./paint.js";
import { filled } from "./phrases.js";
import { printable } from "./safe.js";

interface Footed {
  rulings: RulingId[];
  houseRules: string[];
  seed: string | null;
}

/** The star that goes beside a result if one of these rulings decided it. */
export function star({ rulings }: Pick<Footed, "rulings">, ...ids: RulingId[]): string {
  return ids.some((id) => rulings.includes(id)) ? "*" : "";
}

export function footer({ rulings, houseRules, seed }: Footed, rules: Rulebook): string[] {
  const notes = rulings.flatMap((id) =>
    wrapped(`${filled(RULINGS[id].note, rules)} (${id})`, "* "),
  );
  if (houseRules.length > 0) notes.push(...wrapped(houseRules.join(", "), "house rules: "));
  const dimmed = notes.map((line) => paint.dim(line));
  return seed === null ? dimmed : [...dimmed, ...wrapped(printable(seed), "seed ")];
}
