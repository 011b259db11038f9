import type { Command } from "commander";
import { Argument } from "commander";
import { rulebookWith } from "../house-rules/changes.js";
import { chartWarnings } from "../house-rules/encounter-chart.js";
import { templateText } from "../house-rules/template.js";
import { toggle } from "../input/field.js";
import { screenData, screenPage, TOPICS, topicKind } from "../scenes/screen.js";
import { jsonLine } from "../text/json.js";
import { loadRules } from "./files.js";
import { addFields, splitFlags, withExamples } from "./flags.js";
import { printPage } from "./output.js";
import { FORMAT_FLAGS, RULES_FLAG } from "./shared-flags.js";
import { print, warn } from "./terminal.js";

const FLAGS = {
  ...RULES_FLAG,
  template: toggle("print a house-rules file with every setting"),
  ...FORMAT_FLAGS,
};

export function addRules(command: Command): void {
  const topic = new Argument("[topic]", `all of them, or one of: ${TOPICS.join(", ")}`);
  topic.argChoices = [...TOPICS];
  withExamples(addFields(command.addArgument(topic), FLAGS), [
    "rules ford",
    "rules --template > house-rules.yaml",
    "rules weather --rules house-rules.yaml",
  ]);
  command.action(async (typed: string | undefined, all) => {
    const [flags] = splitFlags(all, FLAGS);
    const topics = typed === undefined ? TOPICS : [topicKind.read(typed)];
    if (flags.template) return print(templateText());
    const houseRules = await loadRules(flags);
    warn(chartWarnings(rulebookWith(houseRules).ford.encounters));
    if (flags.json) return print(jsonLine(screenData(topics, houseRules)));
    return printPage(() => screenPage(topics, houseRules), flags);
  });
}
