import { stringify } from "yaml";
import { completed } from "../input/field.js";
import { same } from "../input/kind.js";
import { kebabCase } from "../input/words.js";
import { jsonText } from "../text/json.js";
import { CROSSER, type Crosser, ITEM, type Item } from "./crosser.js";
import type { Party } from "./party.js";

export const STYLE = { lineWidth: 0, flowCollectionPadding: false, compat: "yaml-1.1" };

/** The text of a new party file. */
export function partyText({ crossers, ...crew }: Party, asJson: boolean): string {
  const parts = Object.entries(crew).filter(([, part]) => Object.keys(part).length > 0);
  const content = {
    party: crossers.map(written),
    ...Object.fromEntries(parts.map(([key, part]) => [key, stated(part, {})])),
  };
  return asJson
    ? jsonText(content)
    : stringify(content, { ...STYLE, aliasDuplicateObjects: false });
}

/** The values that are not their presets, under the keys that files use. */
function stated(values: object, presets: Record<string, unknown>): Record<string, unknown> {
  const entries = Object.entries(values).filter(
    ([key, value]) => key === "name" || !same(value, presets[key]),
  );
  return Object.fromEntries(entries.map(([key, value]) => [kebabCase(key), value]));
}

export function writtenItem(item: Item): unknown {
  return item.strapped || item.waterSensitive
    ? stated(item, completed(ITEM, { name: item.name }))
    : item.name;
}

export function written(crosser: Crosser): Record<string, unknown> {
  return stated(
    { ...crosser, gear: crosser.gear.map(writtenItem) },
    completed(CROSSER, { name: crosser.name }),
  );
}
