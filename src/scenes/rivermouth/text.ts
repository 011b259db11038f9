import { PASSAGES } from "../../../tables/river-mouth.js";
import type { Rulebook } from "../../../tables/rulebook.js";
import type { Roll } from "../../dice/dice.js";
import { lookUp } from "../../dice/look-up.js";
import { signed } from "../../dice/notation.js";
import type { Shown } from "../../engine/player-view.js";
import { mean, percent } from "../../text/bars.js";
import { footer, star } from "../../text/footer.js";
import { columns, page, table, unbroken, wrapped } from "../../text/layout.js";
import { paint, shout } from "../../text/paint.js";
import { capitalised, counted, filled, some } from "../../text/phrases.js";
import { rollRow, TOTALS, verdict } from "../../text/rolls.js";
import { shellWord } from "../../text/safe.js";
import type { RiverMouthResult } from "../scenes.js";
import type { RiverMouthChoice } from "./odds.js";
import {
  type Conditions,
  dcModifiers,
  HOURS_A_DAY,
  helmBonus,
  type RiverMouthRequest,
} from "./rule.js";

type Report = Shown<RiverMouthResult>;

export function riverMouthText(
  result: Report,
  request: RiverMouthRequest,
  rules: Rulebook,
): string {
  const { conditions, dc, outcome } = result;
  const modifiers = dcModifiers(conditions, rules.rivermouth);
  const parts = conditionWords(conditions)
    .filter(([condition]) => modifiers[condition] !== 0)
    .map(([condition, text]) => `${text} ${signed(modifiers[condition])}`);
  const heading = [
    ...wrapped(
      conditionsText(conditions) + star(result, "height-bands"),
      paint.bold("River mouth: "),
    ),
    ...wrapped(
      `(${[`base ${rules.rivermouth.dc}`, ...parts].join(", ")})${star(result, "fog-and-rain")}`,
      `Sailing ${paint.bold(`DC ${dc}`)} `,
    ),
  ];
  const rolls = columns(rollRows(result, request, rules), TOTALS);
  if (outcome === null) {
    return page(
      heading,
      rolls,
      choicesTable(result.choices),
      howToCross(result),
      footer(result, rules),
    );
  }

  const figures = { xp: result.xp, hours: result.hoursAground, repair: result.repairGp };
  const mark = star(result, "high-tide-failure", "low-tide-swell");
  const unearned = star(result, "passage-xp") && ` ${unbroken("No XP.*")}`;
  const ending = wrapped(
    filled(PASSAGES[outcome], figures) + unearned,
    `${shout(outcome)}${mark}  `,
  );
  return page(heading, rolls, ending, footer(result, rules));
}

/** Each condition that is known and worth a word. */
function conditionWords({
  tide,
  waves,
  light,
  rain,
  fog,
}: Pick<RiverMouthRequest, keyof Conditions>): [keyof Conditions, string][] {
  const height = (band: string | number): string =>
    typeof band === "number" ? `${band} ft` : band;
  return some<[keyof Conditions, string]>(
    tide !== null && ["tide", `${height(tide)} tide`],
    waves !== null && ["waves", `${height(waves)} waves`],
    light !== null && ["light", light],
    rain !== "none" && ["rain", `${rain} rain`],
    fog && ["fog", "fog"],
  );
}

export function conditionsText(conditions: Parameters<typeof conditionWords>[0]): string {
  return conditionWords(conditions)
    .map(([, text]) => text)
    .join(", ");
}

function rollRows(
  result: Report,
  request: RiverMouthRequest,
  { rivermouth: mouth }: Rulebook,
): string[][] {
  const meanings: Record<string, (roll: Roll) => string> = {
    tide: ({ total }) => lookUp(mouth.tide, total),
    waves: ({ total }) => lookUp(mouth.waves, total),
    light: ({ total }) => lookUp(mouth.light, total),
    swell: ({ total }) => `${total === 1 ? "day" : "days"} until the waves drop`,
    spotter: (roll) => verdict(roll, `aids the helm, ${signed(mouth.spotter.aid)}`, "no aid"),
    helm: (roll) => verdict(roll, "succeeds", "fails"),
    recover: (roll) => `${verdict(roll, "rights her", "fails")}*`,
    hours: () => "hours aground",
    repair: () => "gp of damage",
  };
  const rowsFor = (...ids: string[]): string[][] =>
    result.rolls
      .filter(({ id }) => ids.includes(id))
      .map((roll) => rollRow(capitalised(roll.id), roll, meanings[roll.id]?.(roll) ?? ""));

  const bonus = helmBonus(
    request,
    result.rolls.some(({ id, passed }) => id === "spotter" && passed),
    mouth,
  );
  const waited =
    result.hoursWaited === 0
      ? "not needed"
      : `${duration(result.hoursWaited)}, for the ${request.wait.join(" and the ")}`;
  return some(
    ...rowsFor("tide", "waves", "light", "swell"),
    request.wait.length > 0 && ["Wait", "", "", `${waited}*`],
    ...rowsFor("spotter", "helm"),
    request.take10 &&
      result.outcome !== null && [
        "Helm",
        paint.dim("Take 10"),
        `${mouth.take10}${signed(bonus)} = ${mouth.take10 + bonus}`,
        `vs DC ${result.dc}: ${result.outcome === "crossed" ? "succeeds" : "fails"}`,
      ],
    ...rowsFor("recover", "hours", "repair"),
  );
}

function duration(hours: number): string {
  const [days, rest] = [Math.floor(hours / HOURS_A_DAY), hours % HOURS_A_DAY];
  return some(days > 0 && counted(days, "day"), rest > 0 && counted(rest, "hour")).join(" ");
}

const CHOICE_LABELS: Record<RiverMouthChoice["id"], [label: string, flags: string]> = {
  now: ["Cross now", ""],
  "take-10": ["Take 10", "--take-10"],
  "wait-tide": ["Wait for the tide", "--wait tide"],
  "wait-swell": ["Wait for the swell", "--wait swell"],
  "wait-both": ["Wait for both", ""],
  "by-day": ["Come by day", "--light day"],
};

export function choicesTable(choices: RiverMouthChoice[]): string[] {
  const rows = choices.map(({ id, dc, dcRange, odds, means }) => [
    CHOICE_LABELS[id][0],
    String(dc ?? dcRange.join("-")),
    percent(odds.crossed),
    percent(odds.grounded),
    percent(odds.tippedOrWrecked),
    means.hoursWaited === null ? "until daylight" : meanWait(means.hoursWaited.value),
  ]);
  const heads = ["Each choice alone", "DC", "Cross", "Aground", "Tip or wreck", "Mean wait"];
  return table(heads, rows, [1, 2, 3, 4]);
}

function meanWait(hours: number): string {
  if (hours === 0) return "none";
  return hours < HOURS_A_DAY
    ? counted(mean(hours), "hour")
    : counted(mean(hours / HOURS_A_DAY), "day");
}

/** The players are not shown the seed, but the conditions do as well. */
function howToCross({ seed, conditions: { tide, waves, light }, choices }: Report): string[] {
  const same =
    seed === null
      ? `--tide ${tide} --waves ${waves} --light ${light}`
      : `--seed ${shellWord(seed)}`;
  const flags = some(...choices.map(({ id }) => CHOICE_LABELS[id][1]));
  return [
    ...wrapped(`replace --scout with ${same}`, "To cross:  "),
    ...wrapped(`add any of ${flags.join(", ")}`, "To choose: "),
  ];
}
