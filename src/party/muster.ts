import { conflict, quoted } from "../errors.js";
import { below, refuse } from "../input/kind.js";
import { advice, foldName } from "../input/words.js";
import { LIMITS } from "../limits.js";
import { namesOf } from "./assemble.js";
import type { CrosserEntry } from "./crosser.js";
import { lastWordDoubts } from "./typed-crosser.js";

/** One of the party who does not cross. */
export interface Behind {
  name: string;
  /** At 0 hit points or fewer. */
  down: boolean;
}

/** Ruling down. */
export function isDown({ hp }: Pick<CrosserEntry, "hp">, damage = 0): boolean {
  return hp != null && damage >= hp;
}

/** One who was typed has been asked for by name, and so crosses even when down. */
export type Called = CrosserEntry & { typed?: true };

interface Call {
  /** Only these cross, if there are any, in this order. Their animals bring their riders. */
  only: CrosserEntry[];
  /** These cross as well, and even if they are down. */
  also: CrosserEntry[];
  without: readonly string[];
}

/** Who of a party crosses, with what was typed laid over what the party has. */
export function muster(
  party: Called[],
  { only, also, without }: Call,
): { going: CrosserEntry[]; behind: Behind[] } {
  const keyOf = ({ name }: { name: string }): string => foldName(name);
  const everyone = new Map(party.map((member) => [keyOf(member), member]));
  const called = (entry: CrosserEntry): CrosserEntry => {
    const member = everyone.get(keyOf(entry));
    if (member) return { ...member, ...entry, name: member.name };
    if (entry.reflex !== undefined || party.length === 0) return entry;
    const fix = lastWordDoubts(entry)[0] ?? "A newcomer needs a Reflex, as in NAME:+0.";
    return refuse(
      `crosser ${quoted(entry.name)} is not in the party file. ${advice(entry.name, namesOf(party))} ${fix}`,
    );
  };

  const going =
    only.length > 0 ? only.map(called) : party.filter((member) => member.typed || !isDown(member));
  const places = new Map(
    (only.length > 0 ? going : party).map((member, at) => [keyOf(member), at]),
  );
  for (const joining of below("with", () => also.map(called))) {
    const at = going.findIndex((member) => keyOf(member) === keyOf(joining));
    going.splice(at < 0 ? going.length : at, 1, joining);
  }

  const staying = new Set(without.map(foldName));
  const known = [...party, ...going];
  for (const name of without) {
    const isThem = (member: CrosserEntry): boolean => keyOf(member) === foldName(name);
    if (also.some(isThem)) throw conflict(["with"], ["without"], `both name ${quoted(name)}`);
    if (!known.some(isThem))
      refuse(
        `${quoted(name)} is not in the party. ${advice(name, [...new Set(namesOf(known))])}`,
        "bad-value",
        ["without"],
      );
  }
  const stays = (name: string): boolean => staying.has(foldName(name));
  const mounted = going
    .filter(({ name }) => !stays(name))
    .map((member) => ({ ...member, riders: member.riders?.filter((name) => !stays(name)) }));

  const crossing = new Set(mounted.map(keyOf));
  const riders = new Set(mounted.flatMap(({ riders = [] }) => riders.map(foldName)));
  const brought = [...riders].flatMap((key) =>
    crossing.has(key) ? [] : (everyone.get(key) ?? []),
  );
  const placeOf = (member: CrosserEntry): number => places.get(keyOf(member)) ?? LIMITS.crossers;
  return {
    going: [...mounted, ...brought].sort((first, second) => placeOf(first) - placeOf(second)),
    behind: party
      .filter((member) => !crossing.has(keyOf(member)) && !riders.has(keyOf(member)))
      .map((member) => ({ name: member.name, down: isDown(member) })),
  };
}
