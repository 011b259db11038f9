import { eventEffect } from "../../../tables/fording.js";
import { keysOf } from "../../../tables/shapes.js";
import { signed } from "../../dice/notation.js";
import { same } from "../../input/kind.js";
import { listed } from "../../input/words.js";
import type { Crosser } from "../../party/crosser.js";
import type { Line } from "../../text/layout.js";
import { paint } from "../../text/paint.js";
import { compact } from "../../text/phrases.js";
import { printable } from "../../text/safe.js";
import { type CrosserOutcome, crosserOutcomesOf } from "./party-after.js";
import type { FordResult } from "./scene.js";
import { namesText } from "./words.js";

/** What `--save` has recorded, and what is left to the table because the dice did not settle it. */
export function savedText(
  party: Crosser[],
  result: FordResult,
  file: string,
  backup: string | null,
): Line[] {
  const outcomes = crosserOutcomesOf(result);
  const who = (test: (each: CrosserOutcome) => boolean): string =>
    namesText(outcomes.filter(test).map(({ crosser }) => crosser));
  const bonuses = result.rolls.flatMap(({ id, added }) =>
    added > 0 ? `${printable(id.replace(/\.fortitude$/, ""))} ${signed(added)}` : [],
  );
  const left = Object.entries({
    drowning: who(({ outcome }) => eventEffect(outcome) === "drowns"),
    "still freezing": who(({ member }) => member.stillFreezing),
    "gear to drop": who(({ outcome }) => eventEffect(outcome) === "burdens"),
    "what else water ruins": who(({ outcome }) => eventEffect(outcome) === "soaks"),
    "damage with no hp to take it from": who(
      ({ member, crosser }) => member.damage > 0 && crosser.hp === null,
    ),
    "any Luck burned": bonuses.join(", "),
  }).flatMap(([what, names]) => (names ? `${what} (${names})` : []));

  const typed = party.flatMap((before) => {
    const now = outcomes.find(({ crosser }) => crosser.name === before.name)?.crosser ?? before;
    const isNew = (key: keyof Crosser): boolean =>
      key === "riders"
        ? now.riders.some((rider) => !before.riders.includes(rider))
        : !same(now[key], before[key]);
    const keys = keysOf(before).filter(isNew);
    return keys.length === 0 ? [] : `${printable(before.name)}'s ${listed(keys, "and")}`;
  });
  return compact(
    `Saved damage and lost gear in ${printable(file)}${backup ? `; as it was, in ${printable(backup)}` : ""}.`,
    typed.length > 0 && `Also saved, as typed: ${typed.join("; ")}.`,
    left.length > 0 && `${paint.bold("Left to do by hand:")} ${left.join("; ")}.`,
  );
}
