import { houseRules, rulebookWith } from "../house-rules/changes.js";
import { chartWarnings } from "../house-rules/encounter-chart.js";
import type { HouseRules } from "../house-rules/settings.js";
import { screenData, screenPage, TOPICS, topicKind } from "../scenes/screen.js";
import type { Reply } from "./reply.js";

export { templateText } from "../house-rules/template.js";
export { TOPICS } from "../scenes/screen.js";

/** The GM's screen, for one topic or for all. */
export function screenReply(topic: string | undefined, rules: HouseRules): Reply {
  const topics = topic === undefined ? TOPICS : [topicKind.read(topic)];
  const changes = houseRules.read(rules);
  return {
    json: [screenData(topics, changes)],
    warnings: chartWarnings(rulebookWith(changes).ford.encounters),
    page: () => screenPage(topics, changes),
  };
}
