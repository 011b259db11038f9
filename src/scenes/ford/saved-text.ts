import { signed } from "../../dice/notation.js";
import type { Crosser } from "../../party/crosser.js";
import type { Line } from "../../text/layout.js";
import { paint } from "../../text/paint.js";
import { some } from "../../text/phrases.js";
import { printable } from "../../text/safe.js";
import type { Member } from "./events.js";
import type { Crossing } from "./rule.js";
import type { FordResult } from "./scene.js";
import { namesText } from "./words.js";

/** What `--save` has recorded, and what is left to the table because the dice did not settle it. */
export function savedText(
  { crossings, rolls, input }: FordResult,
  file: string,
  backup: string | null,
): Line[] {
  const crossers = new Map(input.crossers.map((crosser) => [crosser.name, crosser]));
  const who = (test: (member: Member, crosser: Crosser, crossing: Crossing) => boolean): string =>
    namesText(
      crossings.flatMap((crossing) =>
        crossing.members.filter((member) =>
          test(member, crossers.get(member.name) as Crosser, crossing),
        ),
      ),
    );
  const bonuses = rolls.flatMap(({ id, added }) =>
    added > 0 ? `${printable(id.replace(/\.fortitude$/, ""))} ${signed(added)}` : [],
  );
  const left = Object.entries({
    drowning: who((_, __, { outcome }) => outcome === "sinkhole"),
    "still freezing": who(({ stillFreezing }) => stillFreezing),
    "gear to drop": who((_, __, { outcome }) => outcome === "sinking"),
    "damage with no hp to take it from": who(({ damage }, { hp }) => damage > 0 && hp === null),
    "any Luck burned": bonuses.join(", "),
  }).flatMap(([what, names]) => (names ? `${what} (${names})` : []));
  return some(
    `Saved damage and lost gear in ${printable(file)}${backup ? `; as it was, in ${printable(backup)}` : ""}.`,
    left.length > 0 && `${paint.bold("Left to do by hand:")} ${left.join("; ")}.`,
  );
}
