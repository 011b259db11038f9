import type { Rulebook } from "../../../tables/rulebook.js";
import type { RulingId } from "../../../tables/rulings.js";
import type { Roll } from "../../dice/dice.js";
import { signed } from "../../dice/notation.js";
import type { Report } from "../../engine/report.js";
import { naturalDecided } from "../../engine/roll.js";
import { creaturesIn } from "../../house-rules/encounter-chart.js";
import { type Group, groupsOf } from "../../party/assemble.js";
import type { Mark } from "../../text/footer.js";
import { paint, shout, type Tone } from "../../text/paint.js";
import { counted, die, some, words } from "../../text/phrases.js";
import { aside } from "../../text/rolls.js";
import { printable } from "../../text/safe.js";
import type { Member } from "./events.js";
import type { FordRequest } from "./fields.js";
import { type FordRoll, rollId } from "./rolls.js";
import type { Crossing, FordFacts, FordOutcome } from "./rule.js";

/** One crossing, with all that its lines are written from. */
interface Telling {
  crossing: Crossing;
  group: Group;
  rules: Rulebook;
  mark: Mark;
  rollsOf(name: string, roll: FordRoll): Roll[];
}

/** A row for each crossing: who, the save, and all that came of it. */
export function crossingRows({
  result,
  request,
  rules,
  mark: markAny,
}: Report<FordRequest, FordFacts>): string[][] {
  const byId = new Map<string, Roll[]>();
  for (const roll of result.rolls) byId.get(roll.id)?.push(roll) ?? byId.set(roll.id, [roll]);
  const rollsOf = (name: string, roll: FordRoll): Roll[] => byId.get(rollId(name, roll)) ?? [];

  return groupsOf(request.crossers).flatMap((group, at) => {
    const crossing = result.crossings[at];
    const save = byId.get(group[0].name)?.[0];
    if (!crossing || !save) return [];
    // These two are the whole result's, and are asked for only where they apply.
    const own: RulingId[] = ["natural-saves", "repeat-encounters", ...crossing.rulings];
    const mark: Mark = (...ids) => markAny(...ids.filter((id) => own.includes(id)));
    const telling = { crossing, group, rules, mark, rollsOf };
    return [[printable(crossing.name), saveText(save, telling), story(telling)]];
  });
}

function story(telling: Telling): string {
  const { crossing, group, mark } = telling;
  const riders = group.slice(1).map(({ name }) => printable(name));
  return some(
    headline(telling),
    riders.length > 0 &&
      paint.dim(
        `${crossing.event ? "the same for" : "with"} ${riders.join(", ")}${mark("group-event")}`,
      ),
    ...crossing.members.map((member, nth) => memberLine(member, group[nth]?.hp ?? null, telling)),
    gearReminder(telling),
  ).join("\n");
}

function toneOf(outcome: FordOutcome): Tone {
  if (outcome === "safe") return "good";
  return outcome === "sinkhole" || outcome === "swept" || outcome === "ice" ? "dire" : "middling";
}

function saveText(save: Roll, { rules, mark }: Telling): string {
  const bulk = rules.rulings["ford-modifiers"] !== "event" && mark("ford-modifiers");
  const sign = (naturalDecided([save]) ? mark("natural-saves") : bulk) || " ";
  return `${save.faces[0]}${signed(save.modifier)} = ${String(save.total).padStart(2)}${sign}`;
}

const CREATURES: Record<string, [one: string, many: string]> = {
  salmon: ["berzerker salmon (as a bull shark)", "berzerker salmon (as bull sharks)"],
  larva: ["hungry giant dragonfly larva", "hungry giant dragonfly larvae"],
  alligators: ["alligator", "alligators"],
};

function headline(telling: Telling): string {
  const { crossing, rules, mark, rollsOf } = telling;
  const bulk = rules.rulings["ford-modifiers"] === "event" ? mark("ford-modifiers") : "";
  const sign =
    mark("ford-seven", "ford-lowest-row", "ice-rounds") ||
    (crossing.rulings.includes("repeat-encounters") ? mark("repeat-encounters") : "");
  const stronger =
    crossing.extraHitDice > 0
      ? `, ${signed(crossing.extraHitDice)} HD stronger${mark("repeat-encounters")}`
      : "";
  const event = aside(rollsOf(crossing.name, "event")[0]);
  return `${shout(crossing.outcome, toneOf(crossing.outcome))}${sign}${event}${bulk}  ${whatHappens(telling)}${stronger}`.trimEnd();
}

function whatHappens({ crossing, rules, rollsOf }: Telling): string {
  const from = (roll: FordRoll): string => aside(rollsOf(crossing.name, roll)[0]);
  const damage = `${crossing.members[0]?.damage} damage${from("damage")}`;
  switch (crossing.outcome) {
    case "safe": {
      const [hitDice] = rollsOf(crossing.name, "hd");
      const adds = hitDice ? `; adds HD to the first${aside(hitDice)}` : "";
      return crossing.event === null
        ? ""
        : `${crossing.event}, but the party has had its encounter${adds}`;
    }
    case "sinkhole":
      return `pulled under${from("drown")}`;
    case "swept":
      return `${counted(crossing.miles, "mile")} downstream${from("miles")}\n${damage}`;
    case "sinking": {
      const pounds = aside(
        rollsOf(crossing.name, "pounds")[0],
        ` x ${rules.ford.events.sinking.times}`,
      );
      return `drop ${crossing.dropPounds} lb of gear${pounds}\nor start to drown`;
    }
    case "rocks":
      return damage;
    case "encounter": {
      const where = `${crossing.where === "far-bank" ? "on the" : "in"} ${words(crossing.where ?? "")}${from("where")}`;
      if (crossing.encounter === null) return `${where}: roll on your chart`;
      const many = from("creatures") && creaturesIn(crossing.encounter);
      const what = many
        ? `${crossing.creatures}${from("creatures")} ${printable(many.kind)}`
        : printable(crossing.encounter);
      return `${what}${from("chart")} ${where}`;
    }
    case "dunked":
      return "all that water harms is ruined";
    case "ice":
      return "through the ice";
    default:
      return (
        counted(crossing.creatures, ...(CREATURES[crossing.outcome] ?? ["", ""])) +
        from("creatures")
      );
  }
}

function memberLine(
  member: Member,
  hp: number | null,
  { crossing, mark, rollsOf }: Telling,
): string {
  const items = (names: string[]): string => names.map(printable).join(", ");
  const gearDice = rollsOf(member.name, "gear").map(({ total }) => total);
  const news = some(
    crossing.outcome === "sinkhole" &&
      `drowns in ${counted(member.drownRounds, "round")}${mark("drowning")}`,
    crossing.outcome === "ice" &&
      onTheIce(member, rollsOf(member.name, "damage"), rollsOf(member.name, "fortitude"), mark),
    member.stillFreezing && paint.red.bold("STILL FREEZING"),
    member.down && `${shout("down", "dire")}${mark("down")} (${hp} hp)`,
    gearDice.length > 0 &&
      `loses ${items(member.lostItems) || "nothing"}${paint.dim(` (rolled ${gearDice.join(" ")})`)}`,
    member.ruinedItems.length > 0 && `ruined: ${items(member.ruinedItems)}`,
  );
  const who = crossing.members.length > 1 ? `${printable(member.name)}: ` : "";
  return news.map((line) => who + line).join("\n");
}

function onTheIce({ damage, iceRounds }: Member, cold: Roll[], saves: Roll[], mark: Mark): string {
  const totals = (rolls: Roll[], between: string): string =>
    rolls.map(({ total }) => total).join(between);
  const fortitude = `Fortitude ${totals(saves, ", ")} vs DC ${saves[0]?.dc}${naturalDecided(saves) ? mark("natural-saves") : ""}`;
  const dice = some(cold.length > 1 && totals(cold, "+"), fortitude).join("; ");
  return `${damage} damage in ${counted(iceRounds, "round")}${paint.dim(` (${dice})`)}`;
}

/** Where no gear is listed, the players roll for what they carry. */
function gearReminder({ crossing: { outcome }, group, rules }: Telling): string {
  if ((outcome !== "swept" && outcome !== "dunked") || group.every(({ gear }) => gear.length > 0))
    return "";
  const { die: gearDie, lostOn } = rules.ford.events[outcome].gear;
  const listed = group.some(({ gear }) => gear.length > 0) ? "other " : "";
  return `each ${listed}item${outcome === "dunked" ? " not strapped down" : ""} is lost on a ${die(gearDie)} of ${lostOn}+`;
}
