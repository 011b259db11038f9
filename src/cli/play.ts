import type { Command } from "commander";
import { freshSeed } from "../dice/seed.js";
import { roller } from "../engine/roll.js";
import type { Scene } from "../engine/scene.js";
import { DICE_FIELDS, readSetup } from "../engine/setup.js";
import { weigh } from "../engine/weigh.js";
import { ShoalError } from "../errors.js";
import type { Fields } from "../input/field.js";
import { loadParty, loadRules } from "./files.js";
import { addFields, parted, withExamples } from "./flags.js";
import { playMany } from "./many.js";
import { printAnswers } from "./output.js";
import { PLAY_FLAGS, type PlayFlags } from "./shared-flags.js";
import { warn } from "./terminal.js";

/** Gives a command a scene's flags and help, and any flags that only the command line has. */
export function describeScene(command: Command, scene: Scene, more: Fields = {}): Command {
  addFields(command, { ...scene.fields, ...more, ...DICE_FIELDS, ...PLAY_FLAGS });
  return withExamples(command, scene.help.examples, scene.help.note);
}

export function addScene(command: Command, scene: Scene): void {
  describeScene(command, scene).action(async (all) => {
    const [flags, fields] = parted(all, PLAY_FLAGS);
    await play(scene, { ...fields, party: await loadParty(flags) }, flags);
  });
}

/** Plays a scene outside a voyage, in whichever way the shared flags ask. */
export async function play(scene: Scene, fields: object, flags: PlayFlags): Promise<void> {
  const request = { seed: freshSeed(), ...fields, rules: await loadRules(flags) };
  let setup = readSetup(scene, request);
  if (flags.ask) {
    warn(setup.warnings);
    const { askForFaces } = await import("./ask.js");
    const before = setup;
    setup = {
      ...setup,
      given: {
        ...setup.given,
        roll: await askForFaces(setup.given.roll, (roll) => [
          roller({ ...before, given: { ...before.given, roll } }, scene.resolve)(),
        ]),
      },
    };
  }

  if (flags.count !== undefined) return playMany(scene, setup, flags.count, flags);
  if (flags.summary)
    throw new ShoalError("bad-value", "--summary needs --count, as in --count 1000 --summary");
  return printAnswers(
    [flags.odds ? weigh(setup, scene.chances, scene.settings) : roller(setup, scene.resolve)()],
    flags,
  );
}
