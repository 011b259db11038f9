import type { Spell } from "../scenes/navigation/weather.js";
import type { VoyageContext } from "./context.js";
import { entriesWithRules } from "./context.js";
import { skyOver } from "./spells.js";
import type { Voyage } from "./voyage.js";

/** The last day that a forecast has told the crew of, or placed a front on. */
function lastForeseenDay(voyage: Voyage): number {
  const days = entriesWithRules(voyage).map(([{ result, after }, { navigation }]) => {
    if (result.command !== "forecast") return 0;
    const inRange = Math.floor(result.hexesKnown / navigation.fronts.hexesPerDay);
    return after.day + 1 + Math.max(result.daysKnown, inRange);
  });
  return Math.max(0, ...days);
}

/** The spells from the next day on, as far as the crew has foreseen them. */
export function foreseenSpells({ voyage, standing, rules }: VoyageContext): Spell[] {
  const last = lastForeseenDay(voyage);
  return skyOver(standing, voyage.seed, rules)
    .spellsThrough(last)
    .filter(({ firstDay }) => firstDay <= last);
}
