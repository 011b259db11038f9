import * as v from "valibot";
import { HIGHEST_ABILITY_MODIFIER } from "../../tables/fording.js";
import { type Path, quoted } from "../errors.js";
import { size } from "../input/choices.js";
import {
  fields,
  isRecord,
  listOf,
  optional,
  read,
  reading,
  refuse,
  type Schema,
} from "../input/schema.js";
import { integer, modifier, text, yesNo } from "../input/values.js";
import { advice, foldName } from "../input/words.js";
import { LIMITS } from "../limits.js";
import type { Crosser, Item } from "../rules/crossers.js";

/** A name alone stands for an entry with only that name. */
function named<Value>(entry: Schema<Value>): Schema<Value> {
  return reading((input) => read(entry, isRecord(input) ? input : { name: input }));
}

const item: Schema<Item> = named(
  fields({
    name: text,
    waterSensitive: v.optional(yesNo, false),
    strapped: v.optional(yesNo, false),
  }),
);

/** A crosser with only what was written down. */
export type CrosserEntry = Pick<Crosser, "name"> & Partial<Crosser>;

export const crosserEntry: Schema<CrosserEntry> = named(
  fields({
    name: text,
    ...optional({
      reflex: modifier,
      fortitude: modifier,
      luck: modifier,
      stamina: modifier,
      hp: integer(1, LIMITS.amount),
      size,
      wagon: yesNo,
      riders: listOf(text, LIMITS.crossers, "riders"),
      gear: listOf(item, LIMITS.items, "items"),
    }),
  }),
);

export function crosserList(entry: Schema<CrosserEntry>): Schema<Crosser[]> {
  const entries = listOf(entry, LIMITS.crossers, "crossers");
  return reading((input) => assembleParty(read(entries, input)));
}

/** Fills in defaults, spells each rider as the party does, and checks that all can cross. */
export function assembleParty(entries: CrosserEntry[]): Crosser[] {
  const byName = new Map<string, CrosserEntry>();
  entries.forEach((entry, at) => {
    if (byName.has(foldName(entry.name))) {
      refuse(`${quoted(entry.name)} is here twice; give each a different name`, "conflict", [
        at,
        "name",
      ]);
    }
    byName.set(foldName(entry.name), entry);
  });

  entries.forEach(({ name }, at) => {
    const [, owner] = /^(.*)\.[a-z]+$/s.exec(foldName(name)) ?? [];
    if (owner === undefined || !byName.has(owner)) return;
    refuse(`${quoted(name)} reads as a roll of ${quoted(owner)}; choose another name`, "conflict", [
      at,
      "name",
    ]);
  });

  const mounts = new Map<CrosserEntry, CrosserEntry>();
  const seat = (name: string, mount: CrosserEntry, path: Path): string => {
    const rider = byName.get(foldName(name));
    const who = `${quoted(name)}, who rides ${quoted(mount.name)},`;
    const fail = (problem: string): never => refuse(`${who} ${problem}`, "bad-value", path);
    if (!rider)
      return fail(
        `is not in the party. ${advice(
          name,
          entries.map((each) => each.name),
        )}`,
      );
    if (rider === mount) fail("is that very mount; name another rider");
    if (rider.riders?.length) fail("has riders too; put them all on one mount");
    const other = mounts.get(rider);
    if (other) fail(`already rides ${quoted(other.name)}; keep one of the two`);
    mounts.set(rider, mount);
    return rider.name;
  };

  return entries.map((entry, at) => ({
    name: entry.name,
    reflex: entry.reflex ?? 0,
    fortitude: entry.fortitude ?? 0,
    luck: entry.luck ?? 0,
    stamina: entry.stamina ?? 0,
    hp: entry.hp ?? null,
    size: entry.size ?? "medium",
    wagon: entry.wagon ?? false,
    riders: (entry.riders ?? []).map((name, nth) => seat(name, entry, [at, "riders", nth])),
    gear: entry.gear ?? [],
  }));
}

export function scoreWarnings(crosser: Crosser): string[] {
  const doubt = `looks like a score, but is used as a modifier (those end at +${HIGHEST_ABILITY_MODIFIER})`;
  return (["luck", "stamina"] as const)
    .filter((ability) => crosser[ability] > HIGHEST_ABILITY_MODIFIER)
    .map((ability) => `${ability} ${crosser[ability]} for ${quoted(crosser.name)} ${doubt}`);
}
