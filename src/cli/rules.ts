import { Argument, type Command } from "commander";
import { FieldError, ShoalError } from "../errors.js";
import { rulebookWith } from "../house-rules/changes.js";
import { houseRuleNames } from "../house-rules/names.js";
import { toChoice } from "../input/values.js";
import { TOPICS, type Topic } from "../output/topics.js";
import { jsonLine } from "../text/json.js";
import { loadRules } from "./files.js";
import {
  addFlags,
  colourFlag,
  flag,
  jsonFlag,
  refuseClashes,
  rulesFlag,
  withExamples,
} from "./flags.js";
import { print } from "./terminal.js";

export function addRules(command: Command): void {
  const topic = new Argument("[topic]", `all of them, or one of: ${TOPICS.join(", ")}`);
  topic.argChoices = [...TOPICS];
  addFlags(command.addArgument(topic), "Options:", [
    rulesFlag(),
    flag("--template", "print a house-rules file with every setting"),
    jsonFlag(),
    colourFlag(),
  ]);
  withExamples(command, [
    "rules ford",
    "rules --template > house-rules.yaml",
    "rules weather --rules house-rules.yaml",
  ]);
  command.action(async (typed: string | undefined, flags) => {
    refuseClashes(flags);
    const topics = typed === undefined ? TOPICS : [topicFor(typed)];
    if (flags.template) return print((await import("../house-rules/template.js")).templateText());

    const changes = await loadRules(flags);
    const screen = [topics, rulebookWith(changes), houseRuleNames(changes)] as const;
    if (flags.json)
      return print(jsonLine((await import("../output/screen-data.js")).screenData(...screen)));
    return print((await import("../output/screen.js")).screenText(...screen));
  });
}

function topicFor(typed: string): Topic {
  try {
    return toChoice(typed, TOPICS, {
      ford: ["fording"],
      navigation: ["plot", "forecast", "voyage"],
    });
  } catch (error) {
    throw error instanceof FieldError
      ? new ShoalError(error.code, `topic: ${error.problem}`)
      : error;
  }
}
