import type { Command } from "commander";
import { FORECAST_DEFAULTS } from "../input/requests.js";
import { forecastRolls } from "../input/roll-sides.js";
import { loadParty } from "./files.js";
import { addFlags, addTableFlags, flag, rollIdsNote, splitFlags, withExamples } from "./flags.js";
import { edgeFlags, skillFlags, weatherFlag } from "./navigator-flags.js";
import { play } from "./play.js";

export function addForecast(command: Command): void {
  addFlags(command, "Navigator:", [skillFlags(), edgeFlags("the check")]);
  addFlags(command, "Weather:", [
    weatherFlag("today's, if it is not to be rolled"),
    flag("--days <n>", `how far ahead the GM sees (${FORECAST_DEFAULTS.days} if left out)`),
    flag("--voyage <file>", "forecast this voyage's weather, and save it"),
  ]);
  addTableFlags(command);
  withExamples(
    command,
    [
      "forecast --wis 3 --prof 2",
      "forecast --weather fog --roll 17 --player",
      "forecast --voyage gull.json",
    ],
    rollIdsNote(forecastRolls),
  );
  command.action(async (all) => {
    const [flags, { voyage, ...fields }] = splitFlags(all);
    if (typeof voyage === "string")
      return (await import("./at-sea.js")).forecastAtSea(voyage, fields, flags);
    const { wis, prof } = (await loadParty(flags)).navigator;
    await play("forecast", { wis, prof, ...fields }, flags);
  });
}
