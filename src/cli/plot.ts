import type { Command } from "commander";
import { SAILS, WATERS } from "../../tables/navigation.js";
import { ShoalError } from "../errors.js";
import { plotRolls } from "../input/roll-sides.js";
import { loadParty } from "./files.js";
import {
  addFlags,
  addTableFlags,
  choiceFlag,
  flag,
  negatable,
  rollIdsNote,
  splitFlags,
  withExamples,
} from "./flags.js";
import {
  edgeFlags,
  NAVIGATOR_HEADING,
  navigatorFlags,
  shipFlags,
  watersFlag,
  weatherFlag,
} from "./navigator-flags.js";
import { play } from "./play.js";

export function addPlot(command: Command): void {
  addFlags(command, "The day:", [
    watersFlag("required outside a voyage"),
    weatherFlag("favorable if left out"),
    choiceFlag("--sails <set>", "lowered, they are safe in a gale but the crew rows", SAILS),
    negatable(flag("--lost", "the ship starts the day lost (--no-lost: is found)")),
    flag("--no-stars", "something hides the stars tonight"),
    choiceFlag("--recheck <waters>", "a second check, in the evening's waters", WATERS),
    shipFlags(),
    flag("--voyage <file>", "sail this voyage's next day, and save it"),
    flag("--days <n>", "in a voyage, sail until something happens, n days at most"),
  ]);
  addFlags(command, NAVIGATOR_HEADING, [navigatorFlags(), edgeFlags("plotting checks")]);
  addTableFlags(command);
  withExamples(
    command,
    [
      "plot --waters charted --map --wis 3 --prof 2",
      "plot --waters uncharted --weather gale --wis 3 --prof 2 --roll plot=17,4",
      "plot --voyage gull.json --days 14 --ask",
    ],
    rollIdsNote(plotRolls),
  );
  command.action(async (all) => {
    const [flags, { voyage, ...fields }] = splitFlags(all);
    if (typeof voyage === "string")
      return (await import("./at-sea.js")).plotAtSea(voyage, fields, flags);
    if ("days" in fields) {
      throw new ShoalError(
        "bad-value",
        "--days needs --voyage: alone, plot is one day. Start with shoal voyage new.",
      );
    }
    const { navigator, ship } = await loadParty(flags);
    await play("plot", { ...navigator, shipCon: ship.con, speed: ship.speed, ...fields }, flags);
  });
}
