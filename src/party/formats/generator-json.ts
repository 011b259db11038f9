import {
  entriesOf,
  fields,
  isAbsent,
  isRecord,
  listOf,
  optional,
  read,
  reading,
  refuse,
} from "../../input/schema.js";
import { integer, modifier, text } from "../../input/values.js";
import { foldName, foldWord } from "../../input/words.js";
import { LIMITS } from "../../limits.js";
import type { Crosser } from "../../rules/crossers.js";
import { assembleParty, type CrosserEntry } from "../crossers.js";

const GEAR = { weapon: text, equipment: text, equipment2: text, equipment3: text, tradeGood: text };

const USED = optional({
  name: text,
  occTitle: text,
  saveReflex: modifier,
  saveFort: modifier,
  luckMod: modifier,
  staminaMod: modifier,
  hitPoints: integer(-LIMITS.modifier, LIMITS.amount),
  ...GEAR,
});

const usedFields = fields(USED);
const USED_KEYS = Object.keys(USED).map(foldWord);

/** The generator writes many more fields, so unknown keys are no error here. */
const character = reading((input): CrosserEntry => {
  const used = entriesOf(input).filter(
    ([key, value]) => USED_KEYS.includes(foldWord(key)) && !isAbsent(value),
  );
  const sheet = read(usedFields, Object.fromEntries(used));
  return {
    name: sheet.name ?? sheet.occTitle ?? refuse("a character needs an occTitle or a name"),
    reflex: sheet.saveReflex,
    fortitude: sheet.saveFort,
    luck: sheet.luckMod,
    stamina: sheet.staminaMod,
    hp: sheet.hitPoints === undefined ? null : Math.max(1, sheet.hitPoints),
    size: /halfling/i.test(sheet.occTitle ?? "") ? "small" : "medium",
    gear: (Object.keys(GEAR) as (keyof typeof GEAR)[]).flatMap((slot) => {
      const name = sheet[slot];
      return name === undefined ? [] : [{ name, waterSensitive: false, strapped: false }];
    }),
  };
});

const characters = listOf(character, LIMITS.crossers, "characters");

function valueAt(content: unknown, wanted: string): unknown {
  if (!isRecord(content)) return undefined;
  return Object.entries(content).find(([key]) => foldWord(key) === foldWord(wanted))?.[1];
}

/** The party in JSON from Purple Sorcerer's character generator, or null for any other file. */
export function readFunnel(content: unknown): Crosser[] | null {
  const list = valueAt(content, "characters");
  if (list !== undefined) return numbered(read(characters, list, ["characters"]));
  const isCharacter = valueAt([content].flat()[0], "occTitle") !== undefined;
  return isCharacter ? numbered(read(characters, content)) : null;
}

/** Two turnip farmers become "Turnip farmer 1" and "Turnip farmer 2". */
function numbered(entries: CrosserEntry[]): Crosser[] {
  const names = entries.map(({ name }) => foldName(name));
  const taken = new Set(names);
  return assembleParty(
    entries.map((entry) => {
      const name = foldName(entry.name);
      if (names.indexOf(name) === names.lastIndexOf(name)) return entry;
      let number = 1;
      while (taken.has(`${name} ${number}`)) number++;
      taken.add(`${name} ${number}`);
      return { ...entry, name: `${entry.name} ${number}` };
    }),
  );
}
