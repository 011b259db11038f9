import type { Command } from "commander";
import { type Fields, under } from "../input/field.js";
import { MANNER } from "../library/run.js";
import { SIMULATE_FIELDS } from "../voyage/simulate.js";
import { VOYAGE_FIELDS } from "../voyage/start.js";
import { addFields, parted, withExamples } from "./flags.js";
import { FILE_FLAGS, FORMAT_FLAGS, type PlayFlags } from "./shared-flags.js";
import { log, simulate, start, status, undo } from "./voyage-actions.js";

export function addVoyage(voyage: Command): void {
  const shownTo = { player: MANNER.player, ...FORMAT_FLAGS };
  const subcommand = (
    name: string,
    action: (file: string, flags: PlayFlags, fields: object) => Promise<void>,
    description: string,
    fields: Fields = shownTo,
  ): Command =>
    addFields(
      voyage.command(name).description(description).argument("<file>", "the voyage's file"),
      fields,
    ).action((file, all) => action(file, ...parted(all, { ...FILE_FLAGS, ...shownTo })));

  withExamples(
    subcommand("new", start, "start a voyage in a new file", {
      ...VOYAGE_FIELDS,
      ...under("Voyage:", FILE_FLAGS),
      ...shownTo,
    }),
    [
      "voyage new gull.json --hexes 12 --waters charted --wis 3 --prof 2 --map",
      "voyage new gull.json --hexes 12 --waters charted --party party.yaml",
    ],
  );
  subcommand("status", status, "where things stand, with a chart of the track");
  subcommand("log", log, "the ship's log, as Markdown");
  subcommand("undo", undo, "take back the last day or forecast");
  subcommand("simulate", simulate, "sail the rest many times, and save nothing", {
    ...SIMULATE_FIELDS,
    ...FORMAT_FLAGS,
  });

  withExamples(voyage, [
    "voyage new gull.json --hexes 12 --waters charted --wis 3 --prof 2",
    "forecast --voyage gull.json",
    "plot --voyage gull.json --days 14",
    "voyage status gull.json --player",
  ]);
}
