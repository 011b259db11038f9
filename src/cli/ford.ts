import type { Command } from "commander";
import { RIVER_RAINS, SEASONS } from "../../tables/fording.js";
import { parseCrosser, pickCrossers, strayWarnings } from "../party/typed-crosser.js";
import { loadParty } from "./files.js";
import { addFlags, addTableFlags, choiceFlag, flag, splitFlags, withExamples } from "./flags.js";
import { play } from "./play.js";
import { warn } from "./terminal.js";

const NOTE = `A crosser is NAME[:REFLEX][,KEY=VALUE|WORD]...
  keys    luck, stamina, fortitude (modifiers, not scores), hp,
          riders=Ada+Pip, gear=rope+lamp
  words   small, large, wagon, no-wagon
A wagon and its riders go with one animal; any other animal crosses alone.
With a party file everyone crosses, or only those whom you name.

Roll ids: NAME for the save, then NAME.event, .miles, .damage, .drown, .pounds,
.where, .chart, .creatures, .gear, .fortitude and .hd.`;

export function addFord(command: Command): void {
  command.argument("[crosser...]", "who crosses; one traveller at +0 if nobody is named");
  addFlags(command, "River:", [
    choiceFlag("--season <season>", "required", SEASONS),
    choiceFlag("--rain <rain>", "one of", RIVER_RAINS),
    flag("--campfire", "a fire helps those who fall through the ice"),
    flag("--dry-clothes", "so do dry clothes"),
    flag("--wicked", "repeated encounters make the first one stronger"),
  ]);
  addTableFlags(command);
  withExamples(
    command,
    [
      "ford --season spring --rain downpour Ada:+2 Pip:1,small,luck=-1,hp=3",
      "ford --season fall Ada:+2 Pip:1 Mule:1,large,wagon,riders=Ada+Pip --odds",
      "ford --season winter --party party.yaml --roll Ada=6 --roll Ada.event=2",
    ],
    NOTE,
  );
  command.action(async (names: string[], all) => {
    const [flags, fields] = splitFlags(all);
    const typed = names.map(parseCrosser);
    const { crossers: party } = await loadParty(flags);
    if (party.length === 0) warn(typed.flatMap(strayWarnings));
    if (flags.party && party.length + typed.length === 0) {
      warn([`${flags.party} lists nobody under "party", so one traveller at +0 crosses`]);
    }
    const crossers =
      party.length === 0 ? typed : typed.length === 0 ? party : pickCrossers(typed, party);
    await play("ford", { ...fields, crossers }, flags);
  });
}
