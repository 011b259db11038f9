import { does } from "../../tables/weather.js";
import { pruned, rulebookWith } from "../house-rules/changes.js";
import type { Settings } from "../house-rules/settings.js";
import { isOwnRow } from "../house-rules/settings.js";
import { foldWord } from "../input/words.js";
import type { Spell } from "../scenes/navigation/weather.js";
import { compact } from "../text/phrases.js";
import type { VoyageContext } from "./context.js";
import { foreseenSpells } from "./foreseen.js";
import { spellFrom } from "./spells.js";
import type { Standing } from "./voyage.js";

/** What a change of house rules makes of a voyage. */
interface Season {
  houseRules: Settings;
  standing: Standing;
}

/**
 * Each part that is named replaces the voyage's own, and null drops them all. Weather that has
 * begun or been foreseen stays as it is.
 */
export function seasonOf(context: VoyageContext, parts: Settings | null): Season {
  const { standing, voyage } = context;
  const kept = settledSpells(context);
  const stated = pruned(parts === null ? {} : { ...context.houseRules, ...parts }, () => true);
  const names = [standing.setWeatherName, ...kept.map(({ weatherName }) => weatherName)];
  const houseRules = withRowsKept(stated, context.houseRules, compact(...names));
  const rules = rulebookWith(houseRules);
  return {
    houseRules,
    standing: {
      ...standing,
      spell: kept[0] ?? spellFrom(standing.day + 1, voyage.seed, rules),
      kept,
      // The kept spells are already as she will meet them.
      dodged: [],
      miles: Math.min(standing.miles, rules.navigation.hexMiles - 1),
    },
  };
}

/** A tempest is announced the evening before, so it counts as foreseen. */
function settledSpells(context: VoyageContext): Spell[] {
  const { spell, day } = context.standing;
  const foreseen = foreseenSpells({
    ...context,
    standing: { ...context.standing, setWeather: null },
  });
  if (foreseen.length > 0) return foreseen;
  return spell.firstDay <= day || does(spell.weather, "blows") ? [spell] : [];
}

/** A row of the old season keeps its figures for the spells that it has, and is rolled no more. */
function withRowsKept(now: Settings, before: Settings, names: string[]): Settings {
  const taken = Object.keys(Object(now.weather)).map(foldWord);
  const rows = names
    .filter((name) => !taken.includes(foldWord(name)))
    .flatMap((name) => {
      const row = Object(before.weather)[name];
      return isOwnRow(row) ? [[name, { ...row, roll: "never" }]] : [];
    });
  if (rows.length === 0) return now;
  return { ...now, weather: { ...Object(now.weather), ...Object.fromEntries(rows) } };
}
