import type { Command } from "commander";
import type { Shown } from "../engine/result.js";
import { ShoalError } from "../errors.js";
import { optional, under } from "../input/field.js";
import { refuse } from "../input/kind.js";
import { actOnVoyage, forecastVoyageOdds, plotVoyageOdds } from "../library/voyages.js";
import type { Result } from "../scenes/index.js";
import { FORECAST_SCENE } from "../scenes/navigation/forecast-scene.js";
import { PLOT_SCENE, type PlotResult } from "../scenes/navigation/plot-scene.js";
import { RUN_FIELDS } from "../voyage/actions/sail.js";
import { askingAtSea, askingForForecast } from "../voyage/asked.js";
import { voyageText } from "../voyage/file.js";
import { statusOf } from "../voyage/status.js";
import { daysPage } from "../voyage/text/days.js";
import { undoneText } from "../voyage/text/deeds.js";
import { closingLines } from "../voyage/text/status.js";
import { type Acted, tripOf } from "../voyage/trip.js";
import { loadParty } from "./files.js";
import { parted } from "./flags.js";
import { pagesOf, printAnswers, printPage } from "./output.js";
import { describeScene, play } from "./play.js";
import { fileKind, PLAY_FLAGS, type PlayFlags } from "./shared-flags.js";
import { complain, warn } from "./terminal.js";
import { loadVoyage, updateVoyage } from "./voyage-store.js";

/** The rolling commands as they act on a voyage. Their options are text, which they read for themselves. */
export const AT_SEA = {
  sail: { scene: PLOT_SCENE, more: RUN_FIELDS, odds: plotVoyageOdds, asking: askingAtSea },
  forecast: {
    scene: FORECAST_SCENE,
    more: {},
    odds: forecastVoyageOdds,
    asking: askingForForecast,
  },
};

type Action = keyof typeof AT_SEA;

/** `plot` and `forecast`, which stand alone unless they are given a voyage. */
export function addSeaScene(command: Command, action: Action): void {
  const { scene, more } = AT_SEA[action];
  const voyageFlag = under("Voyage:", {
    voyage: optional(fileKind, `the same as: shoal voyage ${action} FILE`),
  });
  describeScene(command, scene, { ...voyageFlag, ...more }).action(async (all) => {
    const [flags, { voyage, ...fields }] = parted(all, PLAY_FLAGS);
    if (typeof voyage === "string") return atSea(action, voyage, fields, flags);
    const needsVoyage = Object.keys(more).find((key) => key in fields);
    if (needsVoyage)
      refuse(
        `--${needsVoyage} needs --voyage: alone, plot is one day. Start with shoal voyage new.`,
      );
    return play(scene, { ...fields, party: await loadParty(flags) }, flags);
  });
}

export async function atSea(
  action: Action,
  file: string,
  fields: object,
  flags: PlayFlags,
): Promise<void> {
  if (flags.party)
    warn([
      `--party is not used: ${file} keeps its navigator and ship, until "shoal voyage set" changes them`,
    ]);
  if (flags.rules) warn([`--rules is not used: ${file} keeps the house rules that it began with`]);
  if (flags.odds) return printAnswers([AT_SEA[action].odds(loadVoyage(file), fields)], flags);
  if (flags.ask) return askAtSea(action, file, fields, flags);

  const { voyage, results } = await updateVoyage(file, (before) =>
    actOnVoyage(before, { ...fields, action }),
  );
  const trip = tripOf(voyage);
  return printAnswers(results as Result[], flags, (seen, view) => [
    ...(action === "sail" && "days" in fields
      ? daysPage(seen as Shown<PlotResult>[], trip.rules, view)
      : pagesOf(seen, view)),
    closingLines(statusOf(trip, flags.player === true), file),
  ]);
}

/** The file is locked only to save each step, since the players may take any time to answer. */
async function askAtSea(
  action: Action,
  file: string,
  fields: object,
  flags: PlayFlags,
): Promise<void> {
  const player = flags.player === true;
  const start = loadVoyage(file);
  let saved = start;
  const all: Result[] = [];
  const keep = async (progress: Acted | undefined, isNew: boolean): Promise<void> => {
    const { voyage = start, results = [] } = progress ?? {};
    const undone = saved.entries.slice(voyage.entries.length);
    if (voyage.entries.length !== saved.entries.length) {
      await updateVoyage(file, (stored) => {
        if (voyageText(stored) === voyageText(saved)) return { voyage };
        throw new ShoalError(
          "conflict",
          `${file} changed while the dice were being rolled; this step was not saved`,
        );
      });
    }
    saved = voyage;
    for (const entry of undone.toReversed()) complain(undoneText(entry));
    all.length -= undone.length;
    if (!isNew) return;
    all.push(...(results as Result[]));
    // One table has one head, so CSV waits for the end.
    if (!flags.csv)
      await printAnswers(results as Result[], flags, (seen, view) => [
        [...pagesOf(seen, { ...view, brief: view.brief || action === "sail" }).flat(), ""],
      ]);
  };
  const { converse } = await import("./ask.js");
  await converse(() => AT_SEA[action].asking(tripOf(start), fields, player), flags, keep);
  if (flags.csv) return printAnswers(all, flags);
  if (!flags.json)
    await printPage(() => [closingLines(statusOf(tripOf(saved), player), file)], flags);
}
