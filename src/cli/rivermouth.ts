import type { Command } from "commander";
import { LIGHTS, SEA_RAINS, TIDES, WAITS, WAVES } from "../../tables/river-mouth.js";
import { riverMouthRolls } from "../input/roll-sides.js";
import { loadParty } from "./files.js";
import {
  addFlags,
  addTableFlags,
  choiceFlag,
  flag,
  negatable,
  repeatable,
  rollIdsNote,
  splitFlags,
  withExamples,
} from "./flags.js";
import { play } from "./play.js";

export function addRiverMouth(command: Command): void {
  addFlags(command, "Conditions (tide, waves and light are rolled if left out):", [
    choiceFlag("--tide <band|feet>", "feet, or one of", TIDES),
    choiceFlag("--waves <band|feet>", "feet, or one of", WAVES),
    choiceFlag("--light <light>", "one of", LIGHTS),
    choiceFlag("--rain <rain>", "one of", SEA_RAINS),
    flag("--fog", "there is fog"),
  ]);
  addFlags(command, "Crew:", [
    flag("--bonus <n>", "the helm's Profession (sailor) bonus"),
    flag("--take-10", "the helm takes 10"),
    negatable(flag("--spotter <bonus>", "a spotter aids the helm (--no-spotter: none does)")),
    repeatable(choiceFlag("--wait <for>", "wait before crossing; repeatable", WAITS)),
    flag("--scout", "show the conditions and choices, and do not cross"),
  ]);
  addTableFlags(command);
  withExamples(
    command,
    [
      "rivermouth --bonus 9",
      "rivermouth --tide low --light night --bonus 12 --scout",
      "rivermouth --tide 2.5 --waves 3ft --bonus 9 --spotter 4 --roll helm=14",
    ],
    rollIdsNote(riverMouthRolls),
  );
  command.action(async (all) => {
    const [flags, fields] = splitFlags(all);
    const { helm } = await loadParty(flags);
    await play("rivermouth", { ...helm, ...fields }, flags);
  });
}
