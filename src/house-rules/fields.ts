import { RULEBOOK } from "../../tables/rulebook.js";
import { type Fields, optional } from "../input/field.js";
import { isRecord } from "../input/kind.js";
import { record } from "../input/record.js";
import { KINDS } from "./kinds.js";
import { remarkOn } from "./remarks.js";
import { isBranch, settingsOf } from "./settings.js";

/** The fields of a part of the rulebook, from its figures and what each is declared to take. */
function fieldsOf(table: object, kinds: object, isWhole = false): Fields {
  const entries = Object.entries(settingsOf(table)).map(([key, preset]) => {
    const [part, kind] = [Object(table)[key], Object(kinds)[key]];
    const help =
      remarkOn(key, part, isWhole) ??
      (isRecord(preset) ? `The settings of ${key}.` : `${preset} by default.`);
    return [key, optional(isBranch(preset, key) ? record(fieldsOf(part, kind)) : kind, help)];
  });
  return Object.fromEntries(entries);
}

let fields: Fields | undefined;

/**
 * A field for each section of the rulebook. They are made on first use, since most commands have no
 * house rules.
 */
export function settingFields(): Fields {
  fields ??= fieldsOf(RULEBOOK, KINDS, true);
  return fields;
}
