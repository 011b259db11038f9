import { type Path, quoted } from "../errors.js";
import { completed } from "../input/field.js";
import { refuse, refuseTooMany } from "../input/kind.js";
import { advice, foldName } from "../input/words.js";
import { LIMITS } from "../limits.js";
import { CROSSER, type Crosser, type CrosserEntry } from "./crosser.js";

/** Fills in defaults, spells each rider as the party does, and checks that all can cross. */
export function assembleParty(
  entries: CrosserEntry[],
  placeOf = (at: number): Path => [at],
): Crosser[] {
  refuseTooMany(entries.length, LIMITS.crossers, "crossers");
  const byName = new Map<string, CrosserEntry>();
  entries.forEach((entry, at) => {
    if (byName.has(foldName(entry.name))) {
      refuse(`${quoted(entry.name)} is here twice; give each a different name`, "conflict", [
        ...placeOf(at),
        "name",
      ]);
    }
    byName.set(foldName(entry.name), entry);
  });

  entries.forEach(({ name }, at) => {
    const [, owner] = /^(.*)\.[a-z]+$/s.exec(foldName(name)) ?? [];
    if (owner === undefined || !byName.has(owner)) return;
    refuse(`${quoted(name)} reads as a roll of ${quoted(owner)}; choose another name`, "conflict", [
      ...placeOf(at),
      "name",
    ]);
  });

  const mounts = new Map<CrosserEntry, CrosserEntry>();
  const seat = (name: string, mount: CrosserEntry, path: Path): string => {
    const rider = byName.get(foldName(name));
    const who = `${quoted(name)}, who rides ${quoted(mount.name)},`;
    const fail = (problem: string): never => refuse(`${who} ${problem}`, "bad-value", path);
    if (!rider) return fail(`is not in the party. ${advice(name, namesOf(entries))}`);
    if (rider === mount) fail("is that very mount; name another rider");
    if (rider.riders?.length) fail("has riders too; put them all on one mount");
    const other = mounts.get(rider);
    if (other) fail(`already rides ${quoted(other.name)}; keep one of the two`);
    mounts.set(rider, mount);
    return rider.name;
  };

  return entries.map((entry, at) => ({
    ...completed(CROSSER, entry),
    riders: (entry.riders ?? []).map((name, nth) =>
      seat(name, entry, [...placeOf(at), "riders", nth]),
    ),
  }));
}

/** Those who make one save: a walker alone, or an animal followed by its riders. */
export type Group = [leader: Crosser, ...riders: Crosser[]];

/** The crossings in party order. A group crosses where its animal stands in the party. */
export function groupsOf(crossers: Crosser[]): Group[] {
  const byName = new Map(crossers.map((crosser) => [crosser.name, crosser]));
  const riding = new Set(crossers.flatMap(({ riders }) => riders));
  return crossers
    .filter(({ name }) => !riding.has(name))
    .map((leader) => [leader, ...leader.riders.flatMap((name) => byName.get(name) ?? [])]);
}

export function namesOf(named: readonly { name: string }[]): string[] {
  return named.map(({ name }) => name);
}
