import type { FordEvent, FordingTable, Where } from "../../../tables/fording.js";
import type { Rulebook } from "../../../tables/rulebook.js";
import type { RulingId } from "../../../tables/rulings.js";
import type { Dice } from "../../dice/dice.js";
import { rowAt } from "../../dice/look-up.js";
import { repeated } from "../../dice/notation.js";
import { chartOf, creaturesIn } from "../../house-rules/encounter-chart.js";
import type { Group } from "../../party/assemble.js";
import type { Crosser, Item } from "../../party/crosser.js";
import { isDown } from "../../party/muster.js";
import type { FordRequest } from "./fields.js";
import { type FordRoll, rollId } from "./rolls.js";

/** What waits on the bank for someone who went through the ice. */
type Bank = Pick<FordRequest, "campfire" | "dryClothes">;

export interface Member {
  name: string;
  damage: number;
  down: boolean;
  drownRounds: number;
  iceRounds: number;
  stillFreezing: boolean;
  lostItems: string[];
  ruinedItems: string[];
}

export interface Aftermath {
  miles: number;
  dropPounds: number;
  creatures: number;
  where: Where | null;
  /** The entry rolled on a house-ruled encounter chart. */
  encounter: string | null;
  members: Member[];
}

/** How much an outcome costs a group: every roll that follows from its row. */
export function aftermath(
  outcome: FordEvent | "safe",
  group: Group,
  bank: Bank,
  rules: Rulebook,
  dice: Dice,
): Aftermath & { rulings: RulingId[] } {
  const { events, drowning } = rules.ford;
  const id = (roll: FordRoll): string => rollId(group[0].name, roll);
  const rulings = new Set<RulingId>(outcome === "ice" ? ["ice-rounds"] : []);

  const { miles, injuryTo } = injuries(outcome, group[0].name, bank, rules, dice);
  const drownDie = outcome === "sinkhole" ? dice.total(id("drown"), events.sinkhole.drown) : null;

  const members = group.map((crosser): Member => {
    const { damage, iceRounds, stillFreezing } = injuryTo(crosser);
    const down = isDown(crosser, damage);
    if (down) rulings.add("down");
    const breath = drownDie === null ? null : drownDie + crosser.stamina;
    if (breath !== null && breath < drowning.fewestRounds) rulings.add("drowning");
    const drownRounds = breath === null ? 0 : Math.max(breath, drowning.fewestRounds);
    const gear = spoiledGear(outcome, crosser, rules.ford, dice);
    return { name: crosser.name, damage, down, drownRounds, iceRounds, stillFreezing, ...gear };
  });

  const { sinking, encounter } = events;
  const row = outcome === "safe" ? null : events[outcome];
  return {
    miles,
    dropPounds:
      outcome === "sinking" ? dice.amount(id("pounds"), sinking.pounds) * sinking.times : 0,
    creatures: row && "creatures" in row ? dice.amount(id("creatures"), row.creatures) : 0,
    where: outcome === "encounter" ? dice.row(id("where"), encounter.where) : null,
    encounter: null,
    ...(outcome === "encounter" && rollOnChart(group[0].name, rules.ford, dice)),
    members,
    rulings: [...rulings],
  };
}

type Injury = Pick<Member, "damage" | "iceRounds" | "stillFreezing">;

/** Ruling group-event: rapids and rocks are rolled once for all, and the ice for each member. */
export function injuries(
  outcome: FordEvent | "safe",
  groupName: string,
  bank: Bank,
  rules: Rulebook,
  dice: Dice,
): { miles: number; injuryTo: (member: Crosser) => Injury } {
  if (outcome === "ice") return { miles: 0, injuryTo: (one) => freeze(one, bank, rules, dice) };

  const { swept, rocks } = rules.ford.events;
  let miles = 0;
  let damage = 0;
  if (outcome === "swept") {
    miles = Math.max(0, dice.total(rollId(groupName, "miles"), swept.miles));
    damage = dice.amount(rollId(groupName, "damage"), repeated(swept.damage, miles));
  } else if (outcome === "rocks") {
    damage = dice.amount(rollId(groupName, "damage"), rocks.damage);
  }
  return { miles, injuryTo: () => ({ damage, iceRounds: 0, stillFreezing: false }) };
}

/** Ruling ice-rounds. */
function freeze({ name, fortitude }: Crosser, bank: Bank, rules: Rulebook, dice: Dice): Injury {
  const { ice } = rules.ford.events;
  const save = {
    bonus: fortitude + (bank.campfire ? ice.campfire : 0) + (bank.dryClothes ? ice.dryClothes : 0),
    dc: ice.dc,
    naturals: rules.rulings["natural-saves"],
  };
  const injury = { damage: 0, iceRounds: 0, stillFreezing: true };
  while (injury.stillFreezing && injury.iceRounds < rules.ford.freezing.mostRounds) {
    injury.iceRounds += 1;
    injury.damage += dice.amount(rollId(name, "damage"), ice.damage);
    injury.stillFreezing = !dice.check(rollId(name, "fortitude"), save);
  }
  return injury;
}

/** An item that is lost is not also reported as ruined. */
function spoiledGear(
  outcome: FordEvent | "safe",
  { name, gear }: Crosser,
  table: FordingTable,
  dice: Dice,
): Pick<Member, "lostItems" | "ruinedItems"> {
  if (outcome !== "swept" && outcome !== "dunked") return { lostItems: [], ruinedItems: [] };
  const { die, lostOn } = table.events[outcome].gear;
  const dunked = outcome === "dunked";

  const lost = gearAtRisk(outcome, gear).filter(
    () => dice.total(rollId(name, "gear"), die) >= lostOn,
  );
  const ruined = gear.filter((item) => dunked && item.waterSensitive && !lost.includes(item));
  const names = (items: Item[]): string[] => items.map((item) => item.name);
  return { lostItems: names(lost), ruinedItems: names(ruined) };
}

function rollOnChart(name: string, { encounters }: FordingTable, dice: Dice): Partial<Aftermath> {
  const chart = chartOf(encounters);
  if (chart === null) return {};
  const encounter = rowAt(chart.rows, dice.total(rollId(name, "chart"), chart.die));
  const many = Array.isArray(encounters) ? null : creaturesIn(encounter);
  return { encounter, creatures: many ? dice.amount(rollId(name, "creatures"), many.dice) : 0 };
}

/** The items that a die is rolled for, in order. */
export function gearAtRisk(outcome: string, gear: Item[]): Item[] {
  return gear.filter((item) => !(outcome === "dunked" && item.strapped));
}
