import type { Command } from "commander";
import { optional, under } from "../input/field.js";
import { CROSSERS_HELP, fordToSave, slipWarnings } from "../library/ford.js";
import { loadPartyFile } from "./files.js";
import { commandLine, splitFlags } from "./flags.js";
import { printReply } from "./output.js";
import { describeScene, play, prepare } from "./play.js";
import { fileKind, PLAY_FLAGS } from "./shared-flags.js";
import { warnOfInput } from "./terminal.js";

const SAVE_FLAG = under("Party:", {
  save: optional(
    fileKind,
    "write the party as it stands afterwards: a new file, or the party file",
  ),
});

export function addFord(command: Command): void {
  command.argument("[crosser...]", CROSSERS_HELP);
  describeScene(command, "ford", SAVE_FLAG).action(async (crossers: string[], all) => {
    const [{ save: file, ...flags }, own] = splitFlags(all, { ...PLAY_FLAGS, ...SAVE_FLAG });
    const store =
      file === undefined ? null : (await import("./party-store.js")).openParty(file, flags);
    const { party, warnings = [] } = store ?? (await loadPartyFile(flags)) ?? {};
    const before = party?.crossers ?? [];
    warnOfInput([
      ...warnings,
      ...slipWarnings([...crossers, ...(all.with ?? [])], before, flags.party),
    ]);
    const fields = { ...own, crossers, party };
    if (file === undefined || store === null) return play("ford", fields, flags);
    const forded = fordToSave(await prepare("ford", fields, flags), before, flags.player);
    const backup = await store.save(forded.crossers).catch(async (error) => {
      // The table's answers are worth more than the failed save.
      if (flags.ask) {
        const repeat = commandLine(["ford", ...crossers], {
          ...all,
          ask: undefined,
          ...forded.dice,
        });
        await printReply(forded.unsaved(repeat), flags);
      }
      throw error;
    });
    return printReply(forded.reply(file, backup), flags);
  });
}
