import type { Rulebook } from "../../tables/rulebook.js";
import type { Shown } from "../engine/player-view.js";
import type { Summary, Tallied } from "../engine/tally.js";
import { bar, percent, share } from "../text/bars.js";
import { footer } from "../text/footer.js";
import { page, table } from "../text/layout.js";
import { counted, grouped } from "../text/phrases.js";
import { printable } from "../text/safe.js";
import { labelOf } from "./odds.js";

export function summaryText(summary: Shown<Summary>, rules: Rulebook): string {
  const tallies = (title: string, { counts, odds }: Tallied): string[] => {
    const rows = Object.entries(counts).map(([key, count]) => {
      const exact = odds?.[key];
      const rolled = count / summary.trials;
      return [
        labelOf(key),
        grouped(count),
        share(rolled),
        exact ? percent(exact) : "-",
        bar(rolled),
      ];
    });
    return table([title, "Count", "Rolled", "Exact", ""], rows, [1, 2, 3]);
  };
  const title = counted(grouped(summary.trials), "trial") + (summary.rulings.length > 0 ? "*" : "");
  return page(
    tallies(title, summary),
    ...summary.crossings.map((crossing) => tallies(printable(crossing.name), crossing)),
    summary.odds === null ? ["These house rules roll too many dice for exact odds."] : [],
    footer(summary, rules),
  );
}
