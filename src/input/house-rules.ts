import { RULEBOOK, type Rulebook } from "../../tables/rulebook.js";
import type { Path } from "../errors.js";
import { refuseUnplayable } from "./playable.js";
import { isRecord, read, reading, type Schema } from "./schema.js";
import { type HouseRules, houseRulesSchema, type Setting, settingsOf } from "./settings.js";
import { toRange } from "./values.js";

/** House rules in their clean form, with only what differs from the defaults. */
export const houseRules: Schema<HouseRules> = reading((input) => {
  if (isRecord(input) && Object.keys(input).length === 0) return {};
  const changes = differences(read(houseRulesSchema(), input));
  refuseUnplayable(rulebookWith(changes), changes);
  return changes;
});

export function rulebookWith(changes: HouseRules): Rulebook {
  return overlay(RULEBOOK, changes) as Rulebook;
}

function overlay(part: Record<string, unknown>, changes: HouseRules): Record<string, unknown> {
  if (Object.keys(changes).length === 0) return part;
  const changed = { ...part };
  for (const [key, value] of Object.entries(changes)) {
    if (isBranch(value)) changed[key] = overlay(part[key] as Record<string, unknown>, value);
    else changed[key] = key === "roll" ? toRange(value) : value;
  }
  return changed;
}

export function differences(settings: HouseRules): HouseRules {
  const presets = settingsOf(RULEBOOK);
  return pruned(settings, (path, value) => {
    const preset = path.reduce<unknown>((part, key) => (part as HouseRules)[key], presets);
    return JSON.stringify(value) !== JSON.stringify(preset);
  });
}

/** The settings that pass a test, without the branches that this leaves empty. */
export function pruned(
  settings: HouseRules,
  keep: (path: Path, value: Setting) => boolean,
  above: Path = [],
): HouseRules {
  const kept: HouseRules = {};
  for (const [key, value] of Object.entries(settings)) {
    if (isBranch(value)) {
      const branch = pruned(value, keep, [...above, key]);
      if (Object.keys(branch).length > 0) kept[key] = branch;
    } else if (keep([...above, key], value)) kept[key] = value;
  }
  return kept;
}

export function pathsIn(settings: HouseRules): string[][] {
  return Object.entries(settings).flatMap(([key, value]) =>
    isBranch(value) ? pathsIn(value).map((path) => [key, ...path]) : [[key]],
  );
}

export function isBranch(value: Setting | HouseRules): value is HouseRules {
  return isRecord(value);
}
