import type { AnyView } from "../engine/result.js";
import { ShoalError } from "../errors.js";
import { viewOf } from "../scenes/index.js";
import type { ForecastResult } from "../scenes/navigation/forecast-scene.js";
import type { PlotResult } from "../scenes/navigation/plot-scene.js";
import { footer } from "../text/footer.js";
import { askingAtSea, askingForForecast } from "../voyage/asked.js";
import { type Acted, contextOf } from "../voyage/context.js";
import { voyageText } from "../voyage/file.js";
import { statusOf } from "../voyage/status.js";
import { undoneText } from "../voyage/text/actions.js";
import { dayRows, footerFactsOfAll } from "../voyage/text/days.js";
import { closingLines } from "../voyage/text/status.js";
import type { Voyage } from "../voyage/voyage.js";
import { converse, type ProgressStore } from "./ask.js";
import { pagesOf, printAnswers, printPage } from "./output.js";
import type { PlayFlags } from "./shared-flags.js";
import { complain } from "./terminal.js";
import { loadVoyage, updateVoyage } from "./voyage-store.js";

/**
 * `--ask` in a voyage. The file is locked only to save each step, since the players may take any
 * time to answer.
 */
export async function askAtSea(
  action: "sail" | "forecast",
  file: string,
  fields: object,
  flags: PlayFlags,
): Promise<void> {
  const player = flags.player === true;
  const start = contextOf(loadVoyage(file));
  let saved = start.voyage;
  const steps: (PlotResult | ForecastResult)[] = [];

  const save = async (voyage: Voyage): Promise<void> => {
    if (voyage.entries.length === saved.entries.length) return;
    await updateVoyage(file, (stored) => {
      if (voyageText(stored) === voyageText(saved)) return { voyage };
      throw new ShoalError(
        "conflict",
        `${file} changed while the dice were being rolled; this step was not saved`,
      );
    });
    saved = voyage;
  };
  const store: ProgressStore<Acted<PlotResult | ForecastResult>> = {
    async keep({ voyage, results }) {
      await save(voyage);
      steps.push(...results);
      // One table has one head, so CSV waits for the end.
      if (flags.csv) return;
      await printAnswers(
        results,
        flags,
        action === "sail"
          ? (seen, view) => [[dayRows(seen as AnyView<PlotResult>[], view), ""]]
          : pagesOf,
      );
    },
    async rewind({ voyage } = { voyage: start.voyage, results: [] }) {
      const undone = saved.entries.slice(voyage.entries.length).toReversed();
      await save(voyage);
      steps.length -= undone.length;
      for (const entry of undone) complain(undoneText(entry));
    },
  };

  await converse(
    () => (action === "sail" ? askingAtSea : askingForForecast)(start, fields, player),
    flags,
    store,
  );
  if (flags.csv) return printAnswers(steps, flags);
  if (flags.json) return;
  const seen = action === "sail" ? steps.map((step) => viewOf(step, player)) : [];
  return printPage(
    (view) => [
      footer(footerFactsOfAll(seen), start.rules, view),
      closingLines(statusOf(contextOf(saved), player), file),
    ],
    flags,
  );
}
