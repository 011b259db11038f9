import { FORD_EVENTS, SEASONS, TROUBLES } from "../../tables/fording.js";
import { NAVIGATORS_TOOLS, WATERS } from "../../tables/navigation.js";
import { LIGHTS, PASSAGES, TIDES, WAVES } from "../../tables/river-mouth.js";
import { CREDITS, type Rulebook } from "../../tables/rulebook.js";
import { RULINGS, type RulingId, SWITCH_WORDS, SWITCHES } from "../../tables/rulings.js";
import { type Row, rowIds } from "../../tables/shapes.js";
import { WEATHERS } from "../../tables/weather.js";
import { rangeText } from "../dice/look-up.js";
import { signed } from "../dice/notation.js";
import { effectOf } from "../scenes/navigation/forecast-text.js";
import { failureAt } from "../scenes/rivermouth/rule.js";
import { columns, page, table, wrapped } from "../text/layout.js";
import { paint } from "../text/paint.js";
import { capitalised, compass, die, filled, some } from "../text/phrases.js";
import { printable } from "../text/safe.js";
import type { Topic } from "./topics.js";

const BLOCKS: Record<Topic, (rules: Rulebook) => string[][]> = {
  rivermouth: riverMouthBlocks,
  ford: fordBlocks,
  weather: weatherBlocks,
  navigation: navigationBlocks,
  rulings: rulingBlocks,
};

/** The GM's screen: the tables as they stand under the house rules. */
export function screenText(
  topics: readonly Topic[],
  rules: Rulebook,
  houseRules: string[],
): string {
  const blocks = topics.flatMap((topic) => [heading(topic), ...BLOCKS[topic](rules)]);
  const ours = topics.includes("rulings")
    ? []
    : [paint.dim("* Shoal's ruling, not the source's: see shoal rules rulings")];
  const changed = houseRules.length === 0 ? [] : wrapped(houseRules.join(", "), "house rules: ");
  return page(...blocks, [...ours, ...changed]);
}

function heading(topic: Topic): string[] {
  const title = paint.bold.underline(topic === "rivermouth" ? "RIVER MOUTH" : topic.toUpperCase());
  if (topic === "rulings")
    return [title, "Shoal's own, where a source is silent, garbled or missing a chart."];
  const { game, title: post, source } = CREDITS[topic];
  return [`${title}  ${game}`, ...wrapped(paint.dim(`From "${post}", ${source}`))];
}

const range = ({ roll }: Row): string => rangeText(roll);

function riverMouthBlocks(rules: Rulebook): string[][] {
  const mouth = rules.rivermouth;
  const { tide, waves, light, rain, spotter, wait } = mouth;
  const heights = {
    high: `${tide.high.fromFeet} ft and up`,
    mid: "in between*",
    low: `${tide.low.toFeet} ft and under`,
    calm: `up to ${waves.calm.toFeet} ft`,
    moderate: "in between*",
    heavy: `${waves.heavy.fromFeet} ft and up`,
  };
  const failures = TIDES.map((level) => [
    `${level} tide`,
    ...WAVES.map((sea) => {
      const { result, ruling } = failureAt(level, sea, rules);
      return result + (ruling ? "*" : "");
    }),
  ]);
  return [
    wrapped(
      `The helm makes a Profession (sailor) check against DC ${mouth.dc}, plus all of these.`,
    ),
    table(
      ["Tide", die(tide.die), "DC", "Height"],
      TIDES.map((id) => [id, range(tide[id]), signed(tide[id].dc), heights[id]]),
    ),
    table(
      ["Waves", die(waves.die), "DC", "Height"],
      WAVES.map((id) => [id, range(waves[id]), signed(waves[id].dc), heights[id]]),
    ),
    table(
      ["Light", die(light.die), "DC"],
      LIGHTS.map((id) => [id, range(light[id]), signed(light[id].dc)]),
    ),
    columns([
      [
        "Weather",
        `Light rain ${signed(rain.light)}, heavy rain ${signed(rain.heavy)}, fog ${signed(mouth.fog)}.`,
      ],
      ["Take 10", `The helm's d20 counts as ${mouth.take10}.`],
      [
        "Spotter",
        `A check against DC ${spotter.dc}, with no Take 10, gives the helm ${signed(spotter.aid)}.`,
      ],
      [
        "Waiting",
        `${wait.tideHours} hours for high tide*, or ${wait.swellDays} days for calm waves.`,
      ],
    ]),
    table(["On a failure", ...WAVES], failures),
    columns([
      [
        "swamping",
        `A second check, DC ${mouth.swamping.dc}, with no Take 10. Pass: swamped. Fail: tipped.`,
      ],
      ...Object.entries(PASSAGES).map(([id, text]) => [
        id,
        filled(text, { ...mouth.grounded, xp: mouth.xp }),
      ]),
    ]),
  ];
}

function fordBlocks({ ford, rulings }: Rulebook): string[][] {
  const { seasons, rain, modifiers, events, encounters } = ford;
  const eventRows = FORD_EVENTS.map((id) => {
    const season = SEASONS.find((each) => TROUBLES[each] === id);
    const mark = ["sinkhole", "rocks", "encounter"].includes(id) ? "*" : "";
    return [
      range(events[id]) + mark + (season ? ` ${season}` : ""),
      id,
      filled(events[id].text, events[id]),
    ];
  });
  return some(
    wrapped(
      "Every person and pack animal makes a Reflex save; riders roll once as a group, with the animal's Reflex. On a failure, roll the event die and add Luck.",
    ),
    table(
      ["Season", "DC", "Event die"],
      SEASONS.map((id) => [id, String(seasons[id].dc), die(seasons[id].die)]),
    ),
    columns([
      ["Rain", `DC ${signed(rain.light)} for light rain, ${signed(rain.downpour)} for a downpour.`],
      [
        "Size",
        `Large ${signed(modifiers.large)}, small ${signed(modifiers.small)}, wagon ${signed(modifiers.wagon)}. They modify ${SWITCH_WORDS[rulings["ford-modifiers"]]}.*`,
      ],
      [
        "Repeats",
        `An encounter after the first is a safe crossing, or a wicked GM adds ${ford.wicked.hitDice} HD* to the first.`,
      ],
    ]),
    table(["Total", "Event", ""], eventRows),
    encounters.length > 0 &&
      table(
        [`d${encounters.length}`, "Local encounter"],
        encounters.map((name, at) => [String(at + 1), printable(name)]),
      ),
  );
}

function weatherBlocks(rules: Rulebook): string[][] {
  const { weather } = rules;
  const rows = WEATHERS.map((id) => [
    range(weather[id]),
    id,
    weather[id].days,
    effectOf(id, rules),
  ]);
  return [table([die(weather.die), "Weather", "Days", "Effect"], rows)];
}

function navigationBlocks(rules: Rulebook): string[][] {
  const { waters, forecast, bearing, hexMiles } = rules.navigation;
  const { costGp, weightLb, contents, uses } = NAVIGATORS_TOOLS;
  const ours = (label: string, id: RulingId): string[] => [
    `${label}*`,
    filled(RULINGS[id].text, rules),
  ];
  return [
    columns([
      ["Tools", `Navigator's tools (${costGp} gp, ${weightLb} lb): ${contents.join(", ")}.`],
      ...Object.entries(uses),
      ["Hex", `${hexMiles} miles wide.`],
    ]),
    table(
      ["Waters", "DC with map", "Without", ""],
      WATERS.map((id) => [
        id,
        String(waters[id].withMap),
        String(waters[id].withoutMap),
        waters[id].text,
      ]),
    ),
    table(
      ["Forecast*", "Days ahead", "Hexes"],
      rowIds(forecast).map((id) => [
        range(forecast[id]),
        String(forecast[id].days),
        String(forecast[id].hexes),
      ]),
    ),
    columns([
      [
        "Bearing*",
        `${die(bearing.die)}: ${rowIds(bearing)
          .map((id) => `${range(bearing[id])} ${compass(id)}`)
          .join(", ")}.`,
      ],
      ours("Drift", "failed-plot"),
      ours("Blown", "blown-off-course"),
      ours("Ship", "ship"),
      ours("Speed", "speed"),
    ]),
  ];
}

interface RulingEntry {
  id: RulingId;
  why: string;
  text: string;
  switch: { value: string | boolean; choices: readonly (string | boolean)[] } | null;
}

export function rulingEntries(rules: Rulebook): RulingEntry[] {
  return (Object.keys(RULINGS) as RulingId[]).map((id) => {
    const switchId = Object.hasOwn(SWITCHES, id) ? (id as keyof typeof SWITCHES) : null;
    return {
      id,
      why: RULINGS[id].why,
      text: filled(RULINGS[id].text, rules),
      switch: switchId && { value: rules.rulings[switchId], choices: SWITCHES[switchId] },
    };
  });
}

function rulingBlocks(rules: Rulebook): string[][] {
  const rows = rulingEntries(rules).map(({ id, why, text, switch: setting }) => {
    const choices = setting?.choices.map((choice) =>
      choice === setting.value ? `[${choice}]` : choice,
    );
    return [
      paint.bold(id),
      some(
        `${paint.dim(why)} ${capitalised(text)}`,
        choices && `Switch: ${choices.join(" ")}`,
      ).join("\n"),
    ];
  });
  return [columns(rows)];
}
