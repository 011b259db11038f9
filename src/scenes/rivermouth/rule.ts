import {
  FAILURES,
  type Failure,
  type Passage,
  type RiverMouthTable,
  type Tide,
  type Wait,
  type Waves,
} from "../../../tables/river-mouth.js";
import type { Rulebook } from "../../../tables/rulebook.js";
import type { RulingId } from "../../../tables/rulings.js";
import { d20Notation } from "../../dice/d20.js";
import { type Dice, givenOrRolled } from "../../dice/dice.js";
import type { CombinedChoice, RiverMouthChoice } from "./choices.js";
import type { Condition, RiverMouthRequest, RiverMouthRoll } from "./fields.js";

export const HOURS_A_DAY = 24;

/** The conditions once they are all known: none is left to the dice, and each height is a band. */
export type Conditions = { [Key in Condition]: Exclude<RiverMouthRequest[Key], null | number> };

export interface RiverMouthFacts {
  conditions: Conditions;
  dc: number;
  /** Null when the crew only scouts. */
  outcome: Passage | null;
  xp: number;
  hoursWaited: number;
  hoursAground: number;
  repairGp: number;
  /** Filled for a crew that scouts. */
  choices: RiverMouthChoice[];
  combined: CombinedChoice | null;
  gm: null;
  rulings: RulingId[];
}

export function crossRiverMouth(
  request: RiverMouthRequest,
  rules: Rulebook,
  dice: Dice<RiverMouthRoll>,
): RiverMouthFacts {
  const table = rules.rivermouth;
  const rulings: RulingId[] = [];
  const found = findConditions(request, table, dice);
  if (onBandEdge(request, table)) rulings.push("height-bands");
  if (found.fog && found.rain !== "none") rulings.push("fog-and-rain");

  const { conditions, hoursWaited } = afterWaiting(found, request.wait, table, dice);
  if (request.wait.length > 0) rulings.push("waiting");

  const dc = (request.dc ?? table.dc) + totalOf(dcModifiers(conditions, table));

  let outcome: Passage | null = null;
  if (!request.scout) {
    outcome = helmSucceeds(request, dc, table, dice)
      ? "crossed"
      : afterFailure(conditions, request.bonus, rules, dice, rulings);
  }
  return {
    conditions,
    dc,
    outcome,
    xp: outcome === "crossed" ? table.xp : 0,
    hoursWaited,
    hoursAground: outcome === "grounded" ? dice.amount("hours", table.grounded.hours) : 0,
    repairGp: outcome === "grounded" ? dice.amount("repair", table.grounded.repair) : 0,
    choices: [],
    combined: null,
    gm: null,
    rulings,
  };
}

export function failureAt(tide: Tide, waves: Waves, rules: Rulebook): Failure & { result: string } {
  const { result = rules.rulings["low-tide-swell"], ruling } = FAILURES[tide][waves];
  return { result, ruling };
}

function afterFailure(
  { tide, waves }: Conditions,
  bonus: number,
  rules: Rulebook,
  dice: Dice<RiverMouthRoll>,
  rulings: RulingId[],
): Passage {
  const { result, ruling } = failureAt(tide, waves, rules);
  if (ruling) rulings.push(ruling);
  if (result === "swamping") {
    rulings.push("swamping-check");
    const recovered = dice.check("recover", { bonus, dc: rules.rivermouth.swamping.dc });
    return recovered ? "swamped" : "tipped";
  }
  if (result !== "wrecked") rulings.push("passage-xp");
  return result;
}

export function dcModifiers(
  conditions: Conditions,
  table: RiverMouthTable,
): Record<Condition, number> {
  return {
    tide: table.tide[conditions.tide].dc,
    waves: table.waves[conditions.waves].dc,
    light: table.light[conditions.light].dc,
    rain: conditions.rain === "none" ? 0 : table.rain[conditions.rain],
    fog: conditions.fog ? table.fog : 0,
  };
}

/** A plain loop, because `Object.values` here takes a sixth of a tally's time. */
function totalOf<Key extends string>(modifiers: Record<Key, number>): number {
  let total = 0;
  for (const key in modifiers) total += modifiers[key];
  return total;
}

function findConditions(
  request: RiverMouthRequest,
  table: RiverMouthTable,
  dice: Dice<RiverMouthRoll>,
): Conditions {
  return {
    tide: givenOrRolled(dice, "tide", table.tide, tideBand(request.tide, table)),
    waves: givenOrRolled(dice, "waves", table.waves, wavesBand(request.waves, table)),
    light: givenOrRolled(dice, "light", table.light, request.light),
    rain: request.rain,
    fog: request.fog,
  };
}

function tideBand(tide: RiverMouthRequest["tide"], table: RiverMouthTable): Tide | null {
  if (typeof tide !== "number") return tide;
  if (tide >= table.tide.high.fromFeet) return "high";
  return tide <= table.tide.low.toFeet ? "low" : "mid";
}

function wavesBand(waves: RiverMouthRequest["waves"], table: RiverMouthTable): Waves | null {
  if (typeof waves !== "number") return waves;
  if (waves >= table.waves.heavy.fromFeet) return "heavy";
  return waves <= table.waves.calm.toFeet ? "calm" : "moderate";
}

function onBandEdge({ tide, waves }: RiverMouthRequest, table: RiverMouthTable): boolean {
  return (
    tide === table.tide.high.fromFeet ||
    tide === table.tide.low.toFeet ||
    waves === table.waves.heavy.fromFeet
  );
}

function afterWaiting(
  found: Conditions,
  waits: readonly Wait[],
  table: RiverMouthTable,
  dice: Dice<RiverMouthRoll>,
): { conditions: Conditions; hoursWaited: number } {
  let conditions = found;
  let hoursWaited = 0;
  if (waits.includes("tide") && found.tide !== "high") {
    conditions = { ...conditions, tide: "high" };
    hoursWaited += table.wait.tideHours;
  }
  if (waits.includes("swell") && found.waves !== "calm") {
    conditions = { ...conditions, waves: "calm" };
    hoursWaited += Math.max(0, dice.total("swell", table.wait.swellDays)) * HOURS_A_DAY;
  }
  return { conditions, hoursWaited };
}

function helmSucceeds(
  request: RiverMouthRequest,
  dc: number,
  table: RiverMouthTable,
  dice: Dice<RiverMouthRoll>,
): boolean {
  const aided =
    request.spotter !== null &&
    dice.check("spotter", { bonus: request.spotter, dc: table.spotter.dc });
  const bonus = helmBonus(request, aided, table);
  if (!request.take10) return dice.check("helm", { bonus, dc });
  dice.skip(d20Notation({ bonus }));
  return table.take10 + bonus + dice.added("helm") >= dc;
}

export function helmBonus(
  request: RiverMouthRequest,
  aided: boolean,
  table: RiverMouthTable,
): number {
  return request.bonus + (aided ? table.spotter.aid : 0);
}
