import { rulebookWith } from "../house-rules/changes.js";
import { footer, footerFactsOf, marker } from "../text/footer.js";
import { type Page, PLAIN, type View } from "../text/layout.js";
import type { Report } from "./report.js";
import type { AnyView, Envelope, Outcome, WithOdds } from "./result.js";
import type { Scene } from "./scene.js";
import type { Summary } from "./tally.js";
import { summaryText } from "./tally-text.js";

type Whole = Envelope & Outcome & { seed: string | null };

/** A roll, odds or a tally, of any scene. */
export type AnyAnswer = AnyView<Whole | (Whole & WithOdds & { gm: null }) | Summary>;

function reportOn(result: AnyAnswer, view: View): Report<object, Outcome> {
  const request = result.input ?? result.known;
  return {
    result,
    request,
    rules: rulebookWith(request.rules),
    mark: marker(footerFactsOf(result), view),
    brief: view.brief,
    player: result.input === null,
  };
}

/** For text that is told while the scene runs. It has no footer, so it marks no rulings. */
export function unmarkedReport(result: AnyAnswer): Report<object, Outcome> {
  return { ...reportOn(result, PLAIN), mark: () => "" };
}

/** The text of any answer of a scene: a roll, odds or a tally. */
export function pageOf(scene: Scene, result: AnyAnswer, view: View): Page {
  const report = reportOn(result, view);
  const body =
    "trials" in result
      ? summaryText(result, scene.label, report.mark)
      : "odds" in result
        ? scene.oddsText({ ...report, result })
        : scene.text(report);
  const page = [...body, footer(footerFactsOf(result), report.rules, view)];
  return view.brief ? [page.flat()] : page;
}
