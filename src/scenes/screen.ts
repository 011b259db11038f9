import { CREDITS, type Rulebook } from "../../tables/rulebook.js";
import { isSwitch, RULINGS, type RulingId, SWITCHES } from "../../tables/rulings.js";
import { keysOf } from "../../tables/shapes.js";
import { SCHEMA_VERSION } from "../engine/result.js";
import { rulebookWith } from "../house-rules/changes.js";
import { houseRuleNames } from "../house-rules/names.js";
import type { Settings } from "../house-rules/settings.js";
import { choice } from "../input/values.js";
import { columns } from "../text/columns.js";
import { type Page, spaced, wrapped } from "../text/layout.js";
import { paint } from "../text/paint.js";
import { capitalised, compact, filled } from "../text/phrases.js";
import { printable } from "../text/safe.js";
import { SCENES } from "./index.js";

const SCREENS = SCENES.map(({ screen }) => screen);

export const TOPICS = [...SCREENS.map(({ topic }) => topic), "rulings" as const];

type Topic = (typeof TOPICS)[number];

export const topicKind = choice(
  "topic",
  TOPICS,
  Object.fromEntries(SCREENS.map(({ topic, aliases }) => [topic, aliases])),
);

/** The GM's screen: the tables as they stand under the house rules. */
export function screenPage(topics: readonly Topic[], houseRules: Settings): Page {
  const rules = rulebookWith(houseRules);
  const title = (words: string): string => paint.bold.underline(words.toUpperCase());
  const tables = SCREENS.filter(({ topic }) => topics.includes(topic)).flatMap((screen) => {
    const { game, title: post, source } = CREDITS[screen.topic];
    return [
      [`${title(screen.title)}  ${game}`, wrapped(paint.dim(`From "${post}", ${source}`))],
      ...screen.text(rules),
    ];
  });
  const explained = topics.includes("rulings");
  const ours = [
    [title("rulings"), "Shoal's own, where a source is silent, garbled or missing a chart."],
    ...rulingsText(rules),
  ];
  const changed = printable(houseRuleNames(houseRules).join(", "));
  return [
    ...tables,
    ...(explained ? ours : []),
    compact(
      !explained && paint.dim("* Shoal's ruling, not the source's: see shoal rules rulings"),
      changed !== "" && wrapped(changed, "house rules: "),
    ),
  ];
}

/** The same for tools. A topic that was not asked for is null, as is a range's open end. */
export function screenData(topics: readonly Topic[], houseRules: Settings): object {
  const rules = rulebookWith(houseRules);
  const parts = [...SCREENS, { topic: "rulings" as const, data: rulingEntries }];
  return {
    schemaVersion: SCHEMA_VERSION,
    command: "rules",
    ...Object.fromEntries(
      parts.map(({ topic, data }) => [topic, topics.includes(topic) ? data(rules) : null]),
    ),
    houseRules: houseRuleNames(houseRules),
    credits: CREDITS,
  };
}

interface RulingEntry {
  id: RulingId;
  why: string;
  text: string;
  switch: { value: string | boolean; choices: readonly (string | boolean)[] } | null;
}

function rulingEntries(rules: Rulebook): RulingEntry[] {
  return keysOf(RULINGS).map((id) => {
    return {
      id,
      why: RULINGS[id].why,
      text: filled(RULINGS[id].text, rules),
      switch: isSwitch(id) ? { value: rules.rulings[id], choices: SWITCHES[id] } : null,
    };
  });
}

function rulingsText(rules: Rulebook): Page {
  const rows = rulingEntries(rules).map(({ id, why, text, switch: setting }) => {
    const choices = setting?.choices.map((choice) =>
      choice === setting.value ? `[${choice}]` : choice,
    );
    return [
      paint.bold(id),
      compact(
        `${paint.dim(why)} ${capitalised(text)}`,
        choices && `Switch: ${choices.join(" ")}`,
      ).join("\n"),
    ];
  });
  return spaced(columns(rows));
}
