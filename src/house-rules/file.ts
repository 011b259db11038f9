import { isAbsent } from "../input/kind.js";
import { Source } from "../input/source.js";
import { houseRules } from "./changes.js";
import type { HouseRules } from "./settings.js";

/** Reads the text of a house-rules file. `name` is what errors call it. */
export function parseRules(
  text: string,
  name = "the rules file",
  onWarning?: (warning: string) => void,
): HouseRules {
  const source = new Source(text, name);
  const rules = source.read((content) => (isAbsent(content) ? {} : houseRules.read(content)));
  for (const warning of source.warnings) onWarning?.(warning);
  return rules;
}
