import { optional } from "../../input/field.js";
import { below, entriesOf, isAbsent, listOf, refuse, valueAt } from "../../input/kind.js";
import { record } from "../../input/record.js";
import { freeText, integer } from "../../input/values.js";
import { foldName, foldWord } from "../../input/words.js";
import { LIMITS } from "../../limits.js";
import { assembleParty } from "../assemble.js";
import type { Crosser } from "../crosser.js";
import { CROSSER, type CrosserEntry } from "../crosser.js";

const item = optional(freeText, "an item of gear");
const GEAR = { weapon: item, equipment: item, equipment2: item, equipment3: item, tradeGood: item };

const USED = {
  name: optional(freeText, "a name to use in place of the occupation"),
  occTitle: optional(freeText, "the occupation"),
  saveReflex: CROSSER.reflex,
  saveFort: CROSSER.fortitude,
  luckMod: CROSSER.luck,
  staminaMod: CROSSER.stamina,
  hitPoints: optional(integer(-LIMITS.modifier, LIMITS.amount), "hit points"),
  ...GEAR,
};

const USED_KEYS = Object.keys(USED).map(foldWord);

/** The generator writes many more fields, so unknown keys are no error here. */
function readCharacter(input: unknown): CrosserEntry {
  const used = entriesOf(input).filter(
    ([key, value]) => USED_KEYS.includes(foldWord(key)) && !isAbsent(value),
  );
  const sheet = record(USED).read(Object.fromEntries(used));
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
}

const characters = listOf({ ...record(USED), read: readCharacter }, LIMITS.crossers, "characters");

/** The party in JSON from Purple Sorcerer's character generator, or null for any other file. */
export function readFunnel(content: unknown): Crosser[] | null {
  const list = valueAt(content, "characters");
  if (list !== undefined) return numbered(below("characters", () => characters.read(list)));
  const isCharacter = valueAt([content].flat()[0], "occTitle") !== undefined;
  return isCharacter ? numbered(characters.read(content)) : null;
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
