import type { Command } from "commander";
import type { AnyView } from "../engine/result.js";
import { optional, under } from "../input/field.js";
import { refuse } from "../input/kind.js";
import { actOnVoyage, forecastVoyageOdds, plotVoyageOdds } from "../library/voyages.js";
import type { Result } from "../scenes/index.js";
import { FORECAST_SCENE } from "../scenes/navigation/forecast-scene.js";
import { PLOT_SCENE, type PlotResult } from "../scenes/navigation/plot-scene.js";
import { RUN_FIELDS } from "../voyage/actions/sail.js";
import { contextOf } from "../voyage/context.js";
import { statusOf } from "../voyage/status.js";
import { daysPage } from "../voyage/text/days.js";
import { closingLines } from "../voyage/text/status.js";
import type { Voyage } from "../voyage/voyage.js";
import { loadParty } from "./files.js";
import { splitFlags } from "./flags.js";
import { pagesOf, printAnswers } from "./output.js";
import { describeScene, play } from "./play.js";
import { fileKind, PLAY_FLAGS, type PlayFlags } from "./shared-flags.js";
import { warn } from "./terminal.js";
import { loadVoyage, updateVoyage } from "./voyage-store.js";

/**
 * The rolling commands as they act on a voyage. Their options are text, which they read for
 * themselves.
 */
export const AT_SEA = {
  sail: { scene: PLOT_SCENE, more: RUN_FIELDS, odds: plotVoyageOdds },
  forecast: {
    scene: FORECAST_SCENE,
    more: {},
    odds: forecastVoyageOdds,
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
    const [flags, { voyage, ...fields }] = splitFlags(all, PLAY_FLAGS);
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
  if (flags.odds) return printOdds(action, loadVoyage(file), fields, flags);
  if (flags.ask) return (await import("./ask-at-sea.js")).askAtSea(action, file, fields, flags);

  const { voyage, results } = await updateVoyage(file, (before) =>
    actOnVoyage(before, { ...fields, action }),
  );
  const context = contextOf(voyage);
  return printAnswers(results as Result[], flags, (seen, view) => [
    ...(action === "sail" && "days" in fields
      ? daysPage(seen as AnyView<PlotResult>[], context.rules, view)
      : pagesOf(seen, view)),
    closingLines(statusOf(context, flags.player === true), file),
  ]);
}

function printOdds(
  action: Action,
  voyage: Voyage,
  fields: object,
  flags: PlayFlags,
): Promise<void> {
  if (action === "sail" && "days" in fields)
    warn(["--days is not used: odds are for the next day"]);
  return printAnswers([AT_SEA[action].odds(voyage, fields)], flags);
}
