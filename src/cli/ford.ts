import type { Command } from "commander";
import { conflict, quoted } from "../errors.js";
import { optional, toggle, under } from "../input/field.js";
import { refuse } from "../input/kind.js";
import { askingForFates, CROSSERS_HELP, fordToSave, slipWarnings } from "../library/ford.js";
import { loadPartyFile } from "./files.js";
import { commandLine, splitFlags } from "./flags.js";
import { printReply } from "./output.js";
import { afterAsking, describeScene, play, prepare } from "./play.js";
import { fileKind, PLAY_FLAGS } from "./shared-flags.js";
import { warnOfInput } from "./terminal.js";

const SAVE_FLAGS = under("Party:", {
  save: optional(
    fileKind,
    "write the party as it stands afterwards: a new file, or the party file",
  ),
  redo: toggle("take back the last saved ford, and roll it again with its seed"),
});

export function addFord(command: Command): void {
  command.argument("[crosser...]", CROSSERS_HELP);
  describeScene(command, "ford", SAVE_FLAGS).action(async (crossers: string[], all) => {
    const [{ save: file, ...flags }, own] = splitFlags(all, { ...PLAY_FLAGS, ...SAVE_FLAGS });
    if (flags.redo && file === undefined)
      refuse("this needs --save, with the file that the ford was saved in", "bad-value", ["redo"]);
    const store =
      file === undefined ? null : (await import("./party-store.js")).openParty(file, flags);
    const { party, warnings = [] } = store ?? (await loadPartyFile(flags)) ?? {};
    warnOfInput([
      ...warnings,
      ...slipWarnings([...crossers, ...(all.with ?? [])], party?.crossers ?? [], flags.party),
    ]);
    const fields = { ...own, crossers, party };
    if (file === undefined || store === null) return play("ford", fields, flags);

    const { seed = all.seed } = store;
    if (seed !== (all.seed?.trim().normalize("NFC") ?? seed) && flags.redo)
      throw conflict(["seed"], ["redo"], `that ford's seed was ${quoted(seed)}`);
    const setup = await prepare("ford", { ...fields, seed }, flags, askingForFates);
    const forded = fordToSave(setup, store.party, flags.player);
    try {
      await store.save(forded.party, { command: "ford", ford: forded.ford });
    } catch (error) {
      // The table's answers are worth more than the failed save.
      const repeat = commandLine(["ford", ...crossers], { ...all, ask: undefined, ...forded.dice });
      if (flags.ask) await printReply(forded.unsaved(repeat), flags);
      throw error;
    }
    return printReply(forded.reply(file, flags.redo === true), afterAsking(flags));
  });
}
