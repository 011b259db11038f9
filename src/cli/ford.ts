import type { Command } from "commander";
import { lastWordDoubts, parseCrosser, strayWarnings } from "../party/typed-crosser.js";
import { FORD_FIELDS } from "../scenes/ford/fields.js";
import { FORD_SCENE } from "../scenes/ford/scene.js";
import { loadParty } from "./files.js";
import { parted } from "./flags.js";
import { describeScene, play } from "./play.js";
import { PLAY_FLAGS } from "./shared-flags.js";
import { warn } from "./terminal.js";

export function addFord(command: Command): void {
  command.argument("[crosser...]", FORD_FIELDS.crossers.help);
  describeScene(command, FORD_SCENE).action(async (crossers: string[], all) => {
    const [flags, fields] = parted(all, PLAY_FLAGS);
    const typed = crossers.map(parseCrosser);
    const party = await loadParty(flags);
    const doubtful = typed.filter(({ reflex }) => reflex === undefined);
    if (party.crossers.length > 0) warn(party.crossers.flatMap(strayWarnings));
    else warn([...doubtful.flatMap(strayWarnings), ...doubtful.flatMap(lastWordDoubts)]);
    if (flags.party && party.crossers.length + typed.length === 0) {
      warn([`${flags.party} lists nobody under "party", so one traveller at +0 crosses`]);
    }
    await play(FORD_SCENE, { ...fields, crossers, party }, flags);
  });
}
