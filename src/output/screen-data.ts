import { TROUBLES } from "../../tables/fording.js";
import { DAY_OUTCOMES, NAVIGATORS_TOOLS } from "../../tables/navigation.js";
import { FAILURES, PASSAGES } from "../../tables/river-mouth.js";
import { CREDITS, type Rulebook } from "../../tables/rulebook.js";
import { SCHEMA_VERSION } from "../engine/scene.js";
import { rulingEntries } from "./screen.js";
import type { Topic } from "./topics.js";

/** The GM's screen for tools. A topic that was not asked for is null, as is a range's open end. */
export function screenData(
  topics: readonly Topic[],
  rules: Rulebook,
  houseRules: string[],
): object {
  const data: Record<Topic, object> = {
    rivermouth: { ...rules.rivermouth, failures: FAILURES, outcomes: PASSAGES },
    ford: { ...rules.ford, troubles: TROUBLES },
    weather: rules.weather,
    navigation: { ...rules.navigation, outcomes: DAY_OUTCOMES, tools: NAVIGATORS_TOOLS },
    rulings: rulingEntries(rules),
  };
  const asked = Object.entries(data).map(([topic, part]) => [
    topic,
    topics.includes(topic as Topic) ? part : null,
  ]);
  return {
    schemaVersion: SCHEMA_VERSION,
    command: "rules",
    ...Object.fromEntries(asked),
    houseRules,
    credits: CREDITS,
  };
}
