import { shown } from "../engine/player-view.js";
import { ShoalError } from "../errors.js";
import { sceneText } from "../output/scene.js";
import type { OddsResult, Result } from "../scenes/scenes.js";
import { jsonLine } from "../text/json.js";
import { forecastVoyage, forecastVoyageOdds } from "../voyage/forecast.js";
import { plotVoyage, plotVoyageOdds } from "../voyage/sail.js";
import { closingLines, daysText } from "../voyage/text.js";
import { underway, type Voyage } from "../voyage/voyage.js";
import type { TableFlags } from "./flags.js";
import { printOdds } from "./play.js";
import { print, warn } from "./terminal.js";
import { facesFromTable } from "./typed-faces.js";
import { loadVoyage, updateVoyage } from "./voyage-store.js";

/** A rolling command as it acts on a voyage. Its options are text, which it reads for itself. */
interface Step {
  roll(voyage: Voyage, options: object): { voyage: Voyage; results: Result[] };
  odds(voyage: Voyage, options: object): OddsResult;
}

export function plotAtSea(file: string, fields: object, flags: TableFlags): Promise<void> {
  return atSea({ roll: plotVoyage, odds: plotVoyageOdds }, file, fields, flags);
}

export function forecastAtSea(file: string, fields: object, flags: TableFlags): Promise<void> {
  const roll: Step["roll"] = (before, options) => {
    const { voyage, result } = forecastVoyage(before, options);
    return { voyage, results: [result] };
  };
  return atSea({ roll, odds: forecastVoyageOdds }, file, fields, flags);
}

async function atSea(step: Step, file: string, fields: object, flags: TableFlags): Promise<void> {
  for (const kind of ["party", "rules"] as const) {
    if (flags[kind])
      warn([
        `--${kind} is not used: ${file} keeps the navigator, ship and house rules that it began with`,
      ]);
  }
  const options = (roll: object): object => ({ ...fields, seed: flags.seed, roll });

  // The players are asked before the file is locked, since they may take any time to answer.
  const askedAbout = flags.ask ? loadVoyage(file) : undefined;
  const faces = await facesFromTable(flags, (roll) =>
    askedAbout ? step.roll(askedAbout, options(roll)).results : [],
  );

  if (flags.odds) {
    const voyage = loadVoyage(file);
    return printOdds(step.odds(voyage, options(faces)), underway(voyage).rules, flags);
  }

  const { voyage, results } = await updateVoyage(file, (before) => {
    if (askedAbout && JSON.stringify(askedAbout) !== JSON.stringify(before)) {
      throw new ShoalError(
        "conflict",
        `${file} changed while the dice were being rolled; nothing was saved`,
      );
    }
    return step.roll(before, options(faces));
  });

  const player = flags.player === true;
  const seen = results.map((result) => shown(result, player));
  warn(seen.flatMap(({ warnings }) => warnings));
  if (flags.csv) return (await import("./many.js")).printCsv(results, player);
  if (flags.json) return print(seen.map(jsonLine).join(""));
  const view = { trip: underway(voyage), file, player };
  const days = seen.filter((result) => result.command === "plot");
  if ("days" in fields && days.length > 0) return print(daysText(days, view));
  return print(
    results
      .map((result) => sceneText(result, view.trip.rules, player, closingLines(view)))
      .join(""),
  );
}
