import type { Command } from "commander";
import { GIVEN_FIELDS, readGiven } from "../engine/given-dice.js";
import { pageOf } from "../engine/page.js";
import type { Shown } from "../engine/result.js";
import type { Scene } from "../engine/scene.js";
import { ShoalError } from "../errors.js";
import { optional, under } from "../input/field.js";
import { integer } from "../input/values.js";
import { LIMITS } from "../limits.js";
import { type OddsResult, type Result, sceneOf } from "../scenes/index.js";
import { FORECAST_SCENE } from "../scenes/navigation/forecast-scene.js";
import { PLOT_SCENE, type PlotResult } from "../scenes/navigation/plot-scene.js";
import { FORECAST_ROLLS, PLOT_ROLLS } from "../scenes/navigation/rolls.js";
import { forecastVoyage, forecastVoyageOdds } from "../voyage/forecast.js";
import { plotVoyage, plotVoyageOdds } from "../voyage/sail.js";
import { closingLines, daysText } from "../voyage/text.js";
import { underway, type Voyage } from "../voyage/voyage.js";
import { loadParty } from "./files.js";
import { parted } from "./flags.js";
import { printAnswers } from "./output.js";
import { describeScene, play } from "./play.js";
import { fileKind, PLAY_FLAGS, type PlayFlags } from "./shared-flags.js";
import { warn } from "./terminal.js";
import { loadVoyage, updateVoyage } from "./voyage-store.js";

/** A rolling command as it acts on a voyage. Its options are text, which it reads for itself. */
interface Step {
  roll(voyage: Voyage, options: object): { voyage: Voyage; results: Result[] };
  odds(voyage: Voyage, options: object): OddsResult;
}

export function addPlot(command: Command): void {
  const more = under("Voyage:", {
    voyage: optional(fileKind, "sail this voyage's next day, and save it"),
    days: optional(
      integer(1, LIMITS.days),
      "in a voyage, sail until something happens, n days at most",
    ),
  });
  playsAtSea(describeScene(command, PLOT_SCENE, more), PLOT_SCENE, {
    roll: plotVoyage,
    odds: plotVoyageOdds,
  });
}

export function addForecast(command: Command): void {
  const roll: Step["roll"] = (before, options) => {
    const { voyage, result } = forecastVoyage(before, options);
    return { voyage, results: [result] };
  };
  const more = under("Voyage:", {
    voyage: optional(fileKind, "forecast this voyage's weather, and save it"),
  });
  playsAtSea(describeScene(command, FORECAST_SCENE, more), FORECAST_SCENE, {
    roll,
    odds: forecastVoyageOdds,
  });
}

function playsAtSea(command: Command, scene: Scene, step: Step): void {
  command.action(async (all) => {
    const [flags, { voyage, ...fields }] = parted(all, PLAY_FLAGS);
    if (typeof voyage === "string") return atSea(step, voyage, fields, flags);
    if ("days" in fields && !("days" in scene.fields)) {
      throw new ShoalError(
        "bad-value",
        "--days needs --voyage: alone, plot is one day. Start with shoal voyage new.",
      );
    }
    return play(scene, { ...fields, party: await loadParty(flags) }, flags);
  });
}

async function atSea(
  step: Step,
  file: string,
  fields: Record<string, unknown>,
  flags: PlayFlags,
): Promise<void> {
  for (const kind of ["party", "rules"] as const) {
    if (flags[kind])
      warn([
        `--${kind} is not used: ${file} keeps the navigator, ship and house rules that it began with`,
      ]);
  }
  const options = (roll: object): object => ({ ...fields, roll });

  const typed = GIVEN_FIELDS.roll.read(fields.roll ?? {});

  // The players are asked before the file is locked, since they may take any time to answer.
  const askedAbout = flags.ask ? loadVoyage(file) : undefined;
  const faces = askedAbout
    ? await (await import("./ask.js")).askForFaces(
        readGiven(
          { roll: typed },
          () => ({ ...FORECAST_ROLLS, ...PLOT_ROLLS }),
          underway(askedAbout).rules,
        ).roll,
        (roll) => step.roll(askedAbout, options(roll)).results,
      )
    : typed;

  if (flags.odds) {
    return printAnswers([step.odds(loadVoyage(file), options(faces))], flags);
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

  const view = { trip: underway(voyage), file, player: flags.player === true };
  return printAnswers(results, flags, (seen) =>
    "days" in fields && results[0]?.command === "plot"
      ? daysText(seen as Shown<PlotResult>[], view)
      : [...seen.flatMap((each) => pageOf(sceneOf(each.command), each)), closingLines(view)],
  );
}
