import type Fraction from "fraction.js";
import type { FordEvent } from "../../tables/fording.js";
import type { Rulebook } from "../../tables/rulebook.js";
import type { RulingId } from "../../tables/rulings.js";
import { type Crosser, type Group, groupsOf } from "../rules/crossers.js";
import {
  attempt,
  eventsIn,
  type FordOutcome,
  type FordRequest,
  fordDc,
  isEncounter,
  outcomeOf,
} from "../rules/ford.js";
import { injuries, isDown } from "../rules/ford-events.js";
import {
  CERTAIN,
  type Exact,
  exactly,
  meanOf,
  NEVER,
  type Odds,
  oddsBy,
  rulingsIn,
} from "./chance.js";
import type { Enumerator } from "./enumerate.js";

export interface MemberChances {
  name: string;
  /** `down` is left out where hit points are not known. */
  odds: { down?: Exact };
  means: { damage: Exact };
}

export interface CrossingChances {
  name: string;
  odds: Odds<FordOutcome>;
  members: MemberChances[];
}

export interface FordChances {
  dc: number;
  odds: { allSafe: Exact; anySinkhole: Exact; anyEncounter: Exact };
  crossings: CrossingChances[];
  rulings: RulingId[];
}

/**
 * Crossings touch each other only through "has an encounter come yet", so the party is folded
 * one crossing at a time, and the cost grows with its size and not with its combinations.
 */
export function fordChances(request: FordRequest, rules: Rulebook, exact: Enumerator): FordChances {
  const events = eventsIn(request.season);
  const rulings = new Set<RulingId>();
  let [allSafe, noSinkhole, noEncounter] = [CERTAIN, CERTAIN, CERTAIN];

  const crossings = groupsOf(request.crossers).map((group): CrossingChances => {
    const attempts = exact.branches((dice) => attempt(group, request, rules, dice));
    const chanceOf = (test: (outcome: FordOutcome) => boolean, afterEncounter = false): Fraction =>
      meanOf(attempts, ({ event }) => test(outcomeOf(event, afterEncounter)));

    const odds = oddsBy<FordOutcome>(["safe", ...events], (wanted) => {
      const asFirst = chanceOf((outcome) => outcome === wanted);
      const asLater = chanceOf((outcome) => outcome === wanted, true);
      return asFirst.sub(asLater).mul(noEncounter).add(asLater);
    });
    const risks = events
      .map((event) => ({ event, chance: chanceOf((outcome) => outcome === event) }))
      .filter(({ chance }) => !chance.equals(NEVER));
    const members = group.map((member) =>
      memberChances(member, group, risks, request, rules, exact),
    );

    const meetsNothing = chanceOf((outcome) => !isEncounter(outcome));
    for (const ruling of rulingsIn(attempts)) rulings.add(ruling);
    if (!noEncounter.equals(CERTAIN) && !meetsNothing.equals(CERTAIN))
      rulings.add("repeat-encounters");
    if (odds.ice) rulings.add("ice-rounds");
    if (members.some((member) => member.odds.down?.value)) rulings.add("down");

    allSafe = allSafe.mul(chanceOf((outcome) => outcome === "safe"));
    noSinkhole = noSinkhole.mul(chanceOf((outcome) => outcome !== "sinkhole"));
    noEncounter = noEncounter.mul(meetsNothing);
    return { name: group[0].name, odds, members };
  });

  return {
    dc: fordDc(request, rules.ford),
    odds: {
      allSafe: exactly(allSafe),
      anySinkhole: exactly(CERTAIN.sub(noSinkhole)),
      anyEncounter: exactly(CERTAIN.sub(noEncounter)),
    },
    crossings,
    rulings: [...rulings],
  };
}

function memberChances(
  member: Crosser,
  [leader]: Group,
  risks: { event: FordEvent; chance: Fraction }[],
  request: FordRequest,
  rules: Rulebook,
  exact: Enumerator,
): MemberChances {
  let [damage, down] = [NEVER, NEVER];
  for (const { event, chance } of risks) {
    const branches = exact.branches(
      (dice) => injuries(event, leader.name, request, rules, dice).injuryTo(member).damage,
    );
    const given = (measure: (damage: number) => number | boolean): Fraction =>
      meanOf(
        branches,
        (rolled, unrolled) => measure(rolled + unrolled),
        ({ pending }) => exact.sumOf(pending),
      );
    damage = damage.add(chance.mul(given((taken) => taken)));
    if (member.hp !== null) down = down.add(chance.mul(given((taken) => isDown(member, taken))));
  }
  return {
    name: member.name,
    odds: member.hp === null ? {} : { down: exactly(down) },
    means: { damage: exactly(damage) },
  };
}
