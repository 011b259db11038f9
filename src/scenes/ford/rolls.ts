import { SEASONS } from "../../../tables/fording.js";
import { repeated, spanOf } from "../../dice/notation.js";
import { d20Check, openRoll, type RollKind } from "../../engine/rolls.js";
import { chartOf, creaturesIn } from "../../house-rules/encounter-chart.js";
import { groupsOf } from "../../party/assemble.js";
import type { FordRequest } from "./fields.js";

/** Ruling group-event: these are rolled once for a group, under its animal's name. */
const SHARED = {
  event: openRoll("event", ({ ford }) => SEASONS.map((season) => ford.seasons[season].die)),
  miles: openRoll("miles swept", ({ ford }) => ford.events.swept.miles),
  drown: openRoll("rounds of breath", ({ ford }) => ford.events.sinkhole.drown),
  pounds: openRoll("gear to drop", ({ ford }) => ford.events.sinking.pounds),
  where: openRoll("place of the encounter", ({ ford }) => ford.events.encounter.where.die),
  chart: openRoll("local encounter", ({ ford }) => chartOf(ford.encounters)?.die ?? []),
  creatures: openRoll("creatures", ({ ford: { events, encounters } }) => [
    ...(Array.isArray(encounters) ? [] : Object.values(encounters)).flatMap(
      (entry) => creaturesIn(entry)?.dice ?? [],
    ),
    events.salmon.creatures,
    events.larva.creatures,
    events.alligators.creatures,
  ]),
  hd: openRoll("extra Hit Dice", ({ ford }) => ford.wicked.hitDice),
};

/** These can also be each rider's own. */
const PERSONAL = {
  damage: openRoll("damage", ({ ford: { events } }) => [
    repeated(events.swept.damage, Math.max(1, spanOf(events.swept.miles).max)),
    events.rocks.damage,
    events.ice.damage,
  ]),
  gear: openRoll("gear", ({ ford: { events } }) => [events.swept.gear.die, events.dunked.gear.die]),
  fortitude: d20Check("Fortitude save"),
};

/** The rolls that can follow a failed save, which itself goes under the bare name. */
export type FordRoll = keyof typeof SHARED | keyof typeof PERSONAL;

export function rollId(name: string, roll: FordRoll): string {
  return `${name}.${roll}`;
}

export function fordRolls({ crossers }: FordRequest): Record<string, RollKind> {
  const of = (name: string, kinds: Record<string, RollKind>): [string, RollKind][] =>
    Object.entries(kinds).map(([roll, kind]) => [
      rollId(name, roll as FordRoll),
      { ...kind, label: `${name}, ${kind.label}` },
    ]);
  return Object.fromEntries(
    groupsOf(crossers).flatMap((group) => [
      [group[0].name, d20Check(`${group[0].name}, Reflex save`)],
      ...of(group[0].name, SHARED),
      ...group.flatMap(({ name }) => of(name, PERSONAL)),
    ]),
  );
}

export const FORD_ROLLS_NOTE = `Roll ids: NAME for the save, then NAME.${Object.keys({ ...SHARED, ...PERSONAL }).join(", .")}.`;
