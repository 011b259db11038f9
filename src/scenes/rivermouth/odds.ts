import { DISASTERS, PASSAGES, type Passage } from "../../../tables/river-mouth.js";
import type { Rulebook } from "../../../tables/rulebook.js";
import type { RulingId } from "../../../tables/rulings.js";
import {
  type Exact,
  exactly,
  meanOf,
  type Odds,
  oddsBy,
  rulingsIn,
  valuesOf,
} from "../../dice/chance.js";
import type { Distribution } from "../../dice/distribution.js";
import type { Enumerator } from "../../dice/enumerate.js";
import { crossRiverMouth, type RiverMouthFacts, type RiverMouthRequest } from "./rule.js";

/** One thing that the crew could do, and what it would risk and cost. */
export interface RiverMouthChoice {
  id: keyof typeof CHOICES;
  /** Null while conditions are left to the dice. */
  dc: number | null;
  dcRange: [lowest: number, highest: number];
  odds: { crossed: Exact; grounded: Exact; tippedOrWrecked: Exact };
  /** Null for coming by day, which the rules give no length. */
  means: { hoursWaited: Exact | null };
}

export interface RiverMouthChances {
  odds: Odds<Passage>;
  means: { repairGp: Exact };
  choices: RiverMouthChoice[];
  rulings: RulingId[];
}

const CHOICES = {
  now: {},
  "take-10": { take10: true },
  "wait-tide": { wait: ["tide"] },
  "wait-swell": { wait: ["swell"] },
  "wait-both": { wait: ["tide", "swell"] },
  "by-day": { light: "day" },
} satisfies Record<string, Partial<RiverMouthRequest>>;

export function riverMouthChances(
  request: RiverMouthRequest,
  rules: Rulebook,
  exact: Enumerator,
): RiverMouthChances {
  const passages = exact.outcomes((dice) => crossRiverMouth(request, rules, dice));
  const repairs = exact.sums(
    (dice) => crossRiverMouth(request, rules, dice).repairGp,
    (id) => id === "repair",
  );
  return {
    odds: oddsBy(Object.keys(PASSAGES) as Passage[], (passage) =>
      meanOf(passages, ({ outcome }) => outcome === passage),
    ),
    means: { repairGp: exactly(meanOf(repairs, Number)) },
    choices: riverMouthChoices(request, rules, exact),
    rulings: rulingsIn(passages),
  };
}

/** Each choice stands alone, against crossing at once. One that can change nothing is left out. */
export function riverMouthChoices(
  request: RiverMouthRequest,
  rules: Rulebook,
  exact: Enumerator,
): RiverMouthChoice[] {
  const choosing = (id: RiverMouthChoice["id"]): Distribution<RiverMouthFacts> => {
    const chosen = { ...request, scout: false, take10: false, wait: [], ...CHOICES[id] };
    return exact.outcomes((dice) => crossRiverMouth(chosen, rules, dice));
  };
  const now = choosing("now");
  const met = valuesOf(now).map(({ conditions }) => conditions);
  const tideCanRise = met.some(({ tide }) => tide !== "high");
  const swellCanDrop = met.some(({ waves }) => waves !== "calm");
  const applies: Record<RiverMouthChoice["id"], boolean> = {
    now: true,
    "take-10": true,
    "wait-tide": tideCanRise,
    "wait-swell": swellCanDrop,
    "wait-both": tideCanRise && swellCanDrop,
    "by-day": met.some(({ light }) => light !== "day"),
  };
  return (Object.keys(CHOICES) as RiverMouthChoice["id"][])
    .filter((id) => applies[id])
    .map((id) => weigh(id, id === "now" ? now : choosing(id)));
}

function weigh(
  id: RiverMouthChoice["id"],
  passages: Distribution<RiverMouthFacts>,
): RiverMouthChoice {
  const dcs = [...new Set(valuesOf(passages).map(({ dc }) => dc))];
  const [lowest, highest] = [Math.min(...dcs), Math.max(...dcs)];
  const chanceOf = (wanted: Passage[]): Exact =>
    exactly(meanOf(passages, ({ outcome }) => outcome !== null && wanted.includes(outcome)));
  const hours = meanOf(passages, ({ hoursWaited }) => hoursWaited);
  return {
    id,
    dc: lowest === highest ? lowest : null,
    dcRange: [lowest, highest],
    odds: {
      crossed: chanceOf(["crossed"]),
      grounded: chanceOf(["grounded"]),
      tippedOrWrecked: chanceOf(DISASTERS),
    },
    means: { hoursWaited: id === "by-day" ? null : exactly(hours) },
  };
}
