import { CREDITS } from "../../tables/rulebook.js";
import { isSwitch, RULINGS, type RulingId, SWITCHES } from "../../tables/rulings.js";
import { listed } from "../input/words.js";
import { filled } from "../text/phrases.js";

const ENCOUNTERS_HINT =
  "Your encounter chart. In a list, such as [river trolls, leeches], each entry is as likely as the next. A weighted one is {1-5: 2d4 leeches, 6: a troll}, with a key such as die: 2d6 for other dice than its ranges span.";

/** What the template and the JSON Schema say of a part of the rulebook, if anything. */
export function remarkOn(key: string, part: unknown, isSection: boolean): string | undefined {
  if (isSection) {
    const [, credit] = Object.entries(CREDITS).find(([section]) => section === key) ?? [];
    return credit
      ? `From "${credit.title}", ${credit.source}.`
      : "Switches for Shoal's own rulings.";
  }
  if (isSwitch(key)) return `${RULINGS[key].why} Use ${listed(SWITCHES[key].map(String))}.`;
  if (key === "encounters") return ENCOUNTERS_HINT;
  const { ruling, text }: { ruling?: RulingId; text?: string } = Object(part);
  if (ruling) return `Shoal's ruling (${ruling}). ${RULINGS[ruling].why}`;
  return text && filled(text, Object(part));
}
