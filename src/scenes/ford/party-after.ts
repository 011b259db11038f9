import { foldName } from "../../input/words.js";
import { LIMITS } from "../../limits.js";
import { assembleParty, namesOf } from "../../party/assemble.js";
import type { Crosser, Item } from "../../party/crosser.js";
import type { Member } from "./events.js";
import type { Crossing } from "./rule.js";

/**
 * The party once a ford is over: damage is off its hit points, and lost and ruined items are gone.
 * Those who did not cross stay in it, and those who were not in it join.
 */
export function afterFord(party: Crosser[], crossers: Crosser[], crossings: Crossing[]): Crosser[] {
  const members = new Map(
    crossings.flatMap(({ members }) => members.map((member) => [member.name, member])),
  );
  const crossed = new Map(
    crossers.map((one) => [foldName(one.name), harmed(one, members.get(one.name))]),
  );
  const mounts = crossers.filter(({ riders }) => riders.length > 0);
  const seated = new Set(mounts.flatMap(({ riders }) => riders.map(foldName)));
  const reseated = new Set([...seated, ...namesOf(mounts).map(foldName)]);

  const stayers = party.map((before) => {
    const key = foldName(before.name);
    const after = crossed.get(key);
    // A rider and an animal that were apart at this ford still belong together.
    const kept = before.riders.filter((rider) => {
      if (after?.riders.includes(rider)) return true;
      return (
        !seated.has(key) &&
        !reseated.has(foldName(rider)) &&
        !(after && crossed.has(foldName(rider)))
      );
    });
    const stayed = kept.some((rider) => !after?.riders.includes(rider));
    return {
      ...(after ?? before),
      riders: stayed ? [...new Set([...kept, ...(after?.riders ?? [])])] : (after?.riders ?? []),
    };
  });
  const known = new Set(namesOf(party).map(foldName));
  return assembleParty([
    ...stayers,
    ...[...crossed].flatMap(([key, one]) => (known.has(key) ? [] : one)),
  ]);
}

function harmed(crosser: Crosser, member: Member | undefined): Crosser {
  if (member === undefined) return crosser;
  const gear = [...crosser.gear];
  // Of two items with one name, the one that goes is the one that could.
  const remove = (name: string, ...likeliest: ((item: Item) => boolean)[]): void => {
    const places = [...likeliest, () => true].map((test) =>
      gear.findIndex((item) => item.name === name && test(item)),
    );
    gear.splice(places.find((at) => at >= 0) ?? gear.length, 1);
  };
  for (const name of member.ruinedItems)
    remove(
      name,
      (item) => item.waterSensitive && item.strapped,
      (item) => item.waterSensitive,
    );
  for (const name of member.lostItems) remove(name, (item) => !item.strapped);
  return {
    ...crosser,
    gear,
    hp: crosser.hp === null ? null : Math.max(-LIMITS.amount, crosser.hp - member.damage),
  };
}
