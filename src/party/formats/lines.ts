import { keysOf } from "../../../tables/shapes.js";
import { unbulleted, unmarked } from "../../input/cells.js";
import { completed } from "../../input/field.js";
import { below, refuseTooMany } from "../../input/kind.js";
import { shortText } from "../../input/values.js";
import { plainDashes } from "../../input/words.js";
import { LIMITS } from "../../limits.js";
import { assembleParty } from "../assemble.js";
import { CROSSER } from "../crosser.js";
import { CREW, PARTY } from "../party.js";
import { parseCrosser } from "../typed-crosser.js";
import type { PartyFormat } from "./format.js";

/** A heading, a comment or a rule. */
const NO_CROSSER = /^(?:$|#|[-=]{3,}$|(?:the )?party:$)/i;

/** What shows that a line was meant as YAML or JSON: a bracket, or a colon with no figure after it. */
const STRUCTURE = new RegExp(
  `^[[{]|:$|:\\s+[^\\s\\d+-]|^(?:${[...keysOf(CROSSER), ...keysOf(CREW)].join("|")}):`,
);

function listedIn(lines: string[]): { typed: string; line: number }[] {
  return lines.flatMap((text, at) => {
    const typed = unbulleted(text).replace(/^\d{1,3}[.)]\s+/, "");
    return NO_CROSSER.test(typed) ? [] : { typed, line: at + 1 };
  });
}

export const LINES_FORMAT: PartyFormat = {
  title: "one crosser a line",
  holds: ({ text }) =>
    !listedIn(text.split("\n")).some(({ typed }) => STRUCTURE.test(plainDashes(typed))),
  read: (source) =>
    source.byLine((lines) => {
      const rows = listedIn(lines);
      refuseTooMany(rows.length, LIMITS.crossers, "crossers");
      const entries = rows.map(({ typed, line }) =>
        below(line, () => parseCrosser(unmarked(shortText.read(typed)))),
      );
      return completed(PARTY, {
        crossers: assembleParty(entries, (nth) => [rows[nth]?.line ?? 0]),
      });
    }),
};
