import { DISASTERS, PASSAGES, type Passage, THROUGH } from "../../../tables/river-mouth.js";
import type { Rulebook } from "../../../tables/rulebook.js";
import type { RulingId } from "../../../tables/rulings.js";
import { keysOf } from "../../../tables/shapes.js";
import {
  type Exact,
  exactMean,
  meanOf,
  type Odds,
  oddsBy,
  rulingsIn,
  valuesOf,
} from "../../dice/chance.js";
import type { Distribution } from "../../dice/distribution.js";
import type { Enumerator } from "../../dice/enumerate.js";
import { CHOICES, type RiverMouthChoice } from "./choices.js";
import type { RiverMouthRequest, RiverMouthRoll } from "./fields.js";
import { crossRiverMouth, type RiverMouthFacts } from "./rule.js";

export interface RiverMouthChances {
  odds: Odds<Passage>;
  means: { repairGp: Exact };
  choices: RiverMouthChoice[];
  rulings: RulingId[];
}

export function riverMouthChances(
  request: RiverMouthRequest,
  rules: Rulebook,
  exact: Enumerator<RiverMouthRoll>,
): RiverMouthChances {
  const crossing = { ...request, scout: false };
  const passages = exact.outcomes((dice) => crossRiverMouth(crossing, rules, dice));
  const repairs = exact.sums(["repair"], (dice) => crossRiverMouth(crossing, rules, dice).repairGp);
  return {
    odds: oddsBy(keysOf(PASSAGES), (passage) =>
      meanOf(passages, ({ outcome }) => outcome === passage),
    ),
    means: { repairGp: exactMean(repairs) },
    choices: riverMouthChoices(request, rules, exact),
    rulings: rulingsIn(passages),
  };
}

/** Each choice stands alone, against crossing at once. One that can change nothing is left out. */
export function riverMouthChoices(
  request: RiverMouthRequest,
  rules: Rulebook,
  exact: Enumerator<RiverMouthRoll>,
): RiverMouthChoice[] {
  const choosing = (id: RiverMouthChoice["id"]): Distribution<RiverMouthFacts> => {
    const chosen = { ...request, scout: false, take10: false, wait: [], ...CHOICES[id].fields };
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
  return keysOf(CHOICES)
    .filter((id) => applies[id])
    .map((id) => choiceOdds(id, id === "now" ? now : choosing(id)));
}

function choiceOdds(
  id: RiverMouthChoice["id"],
  passages: Distribution<RiverMouthFacts>,
): RiverMouthChoice {
  const dcs = [...new Set(valuesOf(passages).map(({ dc }) => dc))];
  const [lowest, highest] = [Math.min(...dcs), Math.max(...dcs)];
  const chanceOf = (wanted: Passage[]): Exact =>
    exactMean(passages, ({ outcome }) => outcome !== null && wanted.includes(outcome));
  return {
    id,
    label: CHOICES[id].label,
    dc: lowest === highest ? lowest : null,
    dcRange: [lowest, highest],
    odds: {
      crossed: chanceOf(["crossed"]),
      through: chanceOf(THROUGH),
      grounded: chanceOf(["grounded"]),
      tippedOrWrecked: chanceOf(DISASTERS),
    },
    means: {
      hoursWaited: id === "by-day" ? null : exactMean(passages, ({ hoursWaited }) => hoursWaited),
    },
  };
}
