import type { Command } from "commander";
import { BEARINGS, NAVIGATION, SAILS } from "../../tables/navigation.js";
import {
  addFlags,
  choiceFlag,
  colourFlag,
  flag,
  jsonFlag,
  partyFlag,
  playerFlag,
  rulesFlag,
  seedFlag,
  withExamples,
} from "./flags.js";
import { NAVIGATOR_HEADING, navigatorFlags, shipFlags, watersFlag } from "./navigator-flags.js";

type Actions = typeof import("./voyage-actions.js");

export function addVoyage(voyage: Command): void {
  const subcommand = (name: string, action: keyof Actions, description: string): Command =>
    voyage
      .command(name)
      .description(description)
      .argument("<file>", "the voyage's file")
      .action(async (file, { color, ...flags }) =>
        (await import("./voyage-actions.js"))[action](file, flags),
      );
  const withOutput = (command: Command): Command =>
    addFlags(command, "Output:", [jsonFlag(), playerFlag(), colourFlag()]);

  const start = subcommand("new", "start", "start a voyage in a new file");
  addFlags(start, "Voyage:", [
    flag("--hexes <n>", `required: hexes to go, each ${NAVIGATION.hexMiles} miles or about a day`),
    watersFlag("required"),
    choiceFlag("--bearing <bearing>", "of the destination (n if left out)", BEARINGS),
    seedFlag(),
    partyFlag(),
    rulesFlag(),
  ]);
  addFlags(start, NAVIGATOR_HEADING, navigatorFlags());
  addFlags(start, "Ship:", [
    shipFlags(),
    flag("--hull <hp>", "the hull's hit points"),
    flag("--sail-hp <hp>", "the sails' hit points"),
  ]);
  withExamples(withOutput(start), [
    "voyage new gull.json --hexes 12 --waters charted --wis 3 --prof 2 --map",
    "voyage new gull.json --hexes 12 --waters charted --party party.yaml",
  ]);

  withOutput(subcommand("status", "status", "where things stand, with a chart of the track"));
  withOutput(subcommand("log", "log", "the ship's log, as Markdown"));
  withOutput(subcommand("undo", "undo", "take back the last day or forecast"));
  addFlags(
    subcommand("simulate", "simulate", "sail the rest many times, and save nothing"),
    "Options:",
    [
      flag("--count <n>", "how many voyages"),
      choiceFlag("--sails <set>", "in gales", SAILS),
      seedFlag(),
      jsonFlag(),
      colourFlag(),
    ],
  );

  withExamples(voyage, [
    "voyage new gull.json --hexes 12 --waters charted --wis 3 --prof 2",
    "forecast --voyage gull.json",
    "plot --voyage gull.json --days 14",
    "voyage status gull.json --player",
  ]);
}
