import type { Command } from "commander";
import { rolled } from "../engine/roll.js";
import type { Setup } from "../engine/setup.js";
import { optional, under } from "../input/field.js";
import type { Crosser, CrosserEntry } from "../party/crosser.js";
import { lastWordWarnings, parseCrosser, strayWarnings } from "../party/typed-crosser.js";
import { FORD_FIELDS, type FordRequest } from "../scenes/ford/fields.js";
import { afterFord } from "../scenes/ford/party-after.js";
import { savedText } from "../scenes/ford/saved-text.js";
import { FORD_SCENE } from "../scenes/ford/scene.js";
import { loadParty } from "./files.js";
import { splitFlags } from "./flags.js";
import { pagesOf, printAnswers } from "./output.js";
import { describeScene, play, prepare } from "./play.js";
import { fileKind, PLAY_FLAGS } from "./shared-flags.js";
import { warn } from "./terminal.js";

const SAVE_FLAG = under("Party:", {
  save: optional(
    fileKind,
    "write the party as it stands afterwards: a new file, or the party file",
  ),
});

export function addFord(command: Command): void {
  command.argument("[crosser...]", FORD_FIELDS.crossers.help);
  describeScene(command, FORD_SCENE, SAVE_FLAG).action(async (crossers: string[], all) => {
    const [{ save: file, ...flags }, own] = splitFlags(all, { ...PLAY_FLAGS, ...SAVE_FLAG });
    const typed = [...crossers, ...((own.with as string[] | undefined) ?? [])].map(parseCrosser);
    const store =
      file === undefined ? null : (await import("./party-store.js")).openParty(file, flags);
    const party = store?.party ?? (await loadParty(flags));
    warnOfSlips(typed, party.crossers, flags.party);
    const fields = { ...own, crossers, party };
    if (file === undefined || store === null) return play(FORD_SCENE, fields, flags);

    const setup = (await prepare(FORD_SCENE, fields, flags)) as Setup<"ford", FordRequest>;
    const result = rolled(setup, FORD_SCENE.resolve);
    const backup = await store.save(afterFord(party.crossers, result));
    return printAnswers([result], flags, (seen, view) => {
      const page = [...pagesOf(seen, view), savedText(party.crossers, result, file, backup)];
      return view.brief ? [page.flat()] : page;
    });
  });
}

function warnOfSlips(
  typed: CrosserEntry[],
  party: Crosser[],
  file: string | null | undefined,
): void {
  const bare = typed.filter(({ reflex }) => reflex === undefined);
  if (party.length > 0) warn(party.flatMap(strayWarnings));
  else warn([...bare.flatMap(strayWarnings), ...bare.flatMap(lastWordWarnings)]);
  if (file && party.length + typed.length === 0) {
    warn([`${file} lists nobody under "party", so one traveller at +0 crosses`]);
  }
}
