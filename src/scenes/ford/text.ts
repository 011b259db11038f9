import type { Rulebook } from "../../../tables/rulebook.js";
import type { Roll } from "../../dice/dice.js";
import { signed } from "../../dice/notation.js";
import type { Shown } from "../../engine/player-view.js";
import { naturalDecided } from "../../engine/roll.js";
import { type Group, groupsOf } from "../../rules/crossers.js";
import { footer, star } from "../../text/footer.js";
import { columns, page, wrapped } from "../../text/layout.js";
import { paint, shout } from "../../text/paint.js";
import { capitalised, counted, die, some, words } from "../../text/phrases.js";
import { aside } from "../../text/rolls.js";
import { printable } from "../../text/safe.js";
import type { FordResult } from "../scenes.js";
import type { Member } from "./events.js";
import { type Crossing, type FordRequest, fordDc, isEncounter } from "./rule.js";

/** From this many crossings on, the worst news is repeated at the end. */
const LARGE_PARTY = 5;

/** One crossing, with all that its lines are written from. */
interface Telling {
  crossing: Crossing;
  group: Group;
  rules: Rulebook;
  rollsOf(name: string, roll: string): Roll[];
}

export function fordText(result: Shown<FordResult>, request: FordRequest, rules: Rulebook): string {
  const byId = new Map<string, Roll[]>();
  for (const roll of result.rolls) byId.get(roll.id)?.push(roll) ?? byId.set(roll.id, [roll]);
  const rollsOf = (name: string, roll: string): Roll[] => byId.get(`${name}.${roll}`) ?? [];

  const rows = groupsOf(request.crossers).flatMap((group, at) => {
    const crossing = result.crossings[at];
    const save = byId.get(group[0].name)?.[0];
    if (!crossing || !save) return [];
    const riders = group.slice(1).map(({ name }) => printable(name));
    const telling = { crossing, group, rules, rollsOf };
    const story = some(
      headline(telling),
      riders.length > 0 &&
        paint.dim(
          `${crossing.event ? "the same for" : "with"} ${riders.join(", ")}${star(crossing, "group-event")}`,
        ),
      ...crossing.members.map((member, nth) => memberLine(member, group[nth]?.hp ?? null, telling)),
      gearReminder(telling),
    );
    return [[printable(crossing.name), saveText(save, telling), story.join("\n")]];
  });
  return page(
    fordHeading(request, rules),
    columns(rows, [1]),
    closing(result.crossings),
    footer(result, rules),
  );
}

export function fordHeading(request: FordRequest, { ford }: Rulebook): string[] {
  const { season, rain } = request;
  const { dc, die: eventDie } = ford.seasons[season];
  const wet =
    rain === "none"
      ? ""
      : ` (${season} ${dc}, ${rain === "light" ? "light rain" : rain} ${signed(ford.rain[rain])})`;
  const check = `Reflex ${paint.bold(`DC ${fordDc(request, ford)}`)}${wet}, event die ${die(eventDie)}`;
  return wrapped(check, paint.bold(`${capitalised(season)} ford: `));
}

function saveText(save: Roll, { crossing, rules }: Telling): string {
  const bulk = rules.rulings["ford-modifiers"] !== "event" && star(crossing, "ford-modifiers");
  const mark = naturalDecided([save]) ? "*" : bulk || " ";
  return `${save.faces[0]}${signed(save.modifier)} = ${String(save.total).padStart(2)}${mark}`;
}

const CREATURES: Record<string, [one: string, many: string]> = {
  salmon: ["berzerker salmon (as a bull shark)", "berzerker salmon (as bull sharks)"],
  larva: ["hungry giant dragonfly larva", "hungry giant dragonfly larvae"],
  alligators: ["alligator", "alligators"],
};

function headline(telling: Telling): string {
  const { crossing, rules, rollsOf } = telling;
  const bulk = rules.rulings["ford-modifiers"] === "event" ? star(crossing, "ford-modifiers") : "";
  const mark = star(crossing, "ford-seven", "ford-lowest-row", "ice-rounds", "repeat-encounters");
  const stronger =
    crossing.extraHitDice > 0 ? `, ${signed(crossing.extraHitDice)} HD stronger*` : "";
  const event = aside(rollsOf(crossing.name, "event")[0]);
  return `${shout(crossing.outcome)}${mark}${event}${bulk}  ${whatHappens(telling)}${stronger}`.trimEnd();
}

function whatHappens({ crossing, rules, rollsOf }: Telling): string {
  const from = (roll: string): string => aside(rollsOf(crossing.name, roll)[0]);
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
      return `${printable(crossing.encounter)}${from("chart")} ${where}`;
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

function memberLine(member: Member, hp: number | null, { crossing, rollsOf }: Telling): string {
  const items = (names: string[]): string => names.map(printable).join(", ");
  const gearDice = rollsOf(member.name, "gear").map(({ total }) => total);
  const news = some(
    crossing.outcome === "sinkhole" &&
      `drowns in ${counted(member.drownRounds, "round")}${star(crossing, "drowning")}`,
    crossing.outcome === "ice" &&
      onTheIce(member, rollsOf(member.name, "damage"), rollsOf(member.name, "fortitude")),
    member.stillFreezing && paint.red.bold("STILL FREEZING"),
    member.down && `${shout("down")}* (${hp} hp)`,
    gearDice.length > 0 &&
      `loses ${items(member.lostItems) || "nothing"}${paint.dim(` (rolled ${gearDice.join(" ")})`)}`,
    member.ruinedItems.length > 0 && `ruined: ${items(member.ruinedItems)}`,
  );
  const who = crossing.members.length > 1 ? `${printable(member.name)}: ` : "";
  return news.map((line) => who + line).join("\n");
}

function onTheIce({ damage, iceRounds }: Member, cold: Roll[], saves: Roll[]): string {
  const totals = (rolls: Roll[], between: string): string =>
    rolls.map(({ total }) => total).join(between);
  const fortitude = `Fortitude ${totals(saves, ", ")} vs DC ${saves[0]?.dc}${naturalDecided(saves) ? "*" : ""}`;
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

/** How many crossings had each outcome, such as "3 safe, 1 swept". */
export function outcomeCounts(crossings: Crossing[]): string {
  const counts = new Map<string, number>([["safe", 0]]);
  for (const { outcome } of crossings) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  return some(...[...counts].map(([outcome, count]) => count > 0 && `${count} ${outcome}`)).join(
    ", ",
  );
}

function closing(crossings: Crossing[]): string[] {
  if (crossings.length < 2) return [];
  const who = (test: (member: Member, crossing: Crossing) => boolean): string[] =>
    crossings.flatMap((crossing) =>
      crossing.members
        .filter((member) => test(member, crossing))
        .map(({ name }) => printable(name)),
    );
  const down = who((member) => member.down);
  const worst: [string, string[]][] = [
    ["Drowning", who((_, { outcome }) => outcome === "sinkhole")],
    ["Down", down],
    ["Still freezing", who(({ stillFreezing }) => stillFreezing)],
    ["Swept away", who((_, { outcome }) => outcome === "swept")],
    ["Must choose", who((_, { outcome }) => outcome === "sinking")],
    ["Encounter", who((_, { outcome }) => isEncounter(outcome))],
  ];
  const rows = worst
    .filter(([, names]) => names.length > 0 && crossings.length >= LARGE_PARTY)
    .map(([label, names]) => [paint.bold(label), names.join(", ")]);
  const fallen = down.length > 0 ? `; ${down.length} down` : "";
  return [
    ...columns(rows),
    ...wrapped(`${outcomeCounts(crossings)}${fallen}`, `${crossings.length} crossings: `),
  ];
}
