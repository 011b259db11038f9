import { rulebookWith } from "../house-rules/changes.js";
import type { Settings } from "../house-rules/settings.js";
import { footer, marker } from "../text/footer.js";
import type { Page } from "../text/layout.js";
import type { Report } from "./report.js";
import type { Envelope, Outcome, Shown } from "./result.js";
import type { Scene } from "./scene.js";
import type { Summary } from "./tally.js";
import { summaryText } from "./tally-text.js";

export type AnyAnswer = Shown<Envelope & Outcome & { seed: string | null }>;

function reportOn(result: AnyAnswer): Report<object, Outcome> {
  const request = result.input ?? result.known;
  return { result, request, rules: rulebookWith(request.rules as Settings), mark: marker(result) };
}

/** The text of any answer of a scene: a roll, odds or a tally. */
export function pageOf(scene: Scene, result: AnyAnswer): Page {
  const report = reportOn(result);
  const body =
    "trials" in result
      ? summaryText(result as Shown<Summary>, scene.label, report.mark)
      : "odds" in result
        ? scene.oddsText(report as Parameters<Scene["oddsText"]>[0])
        : scene.text(report);
  return [...body, footer(result, report.rules)];
}
