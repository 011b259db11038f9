import type { Command } from "commander";
import { freshSeed } from "../dice/seed.js";
import { askingForScene } from "../engine/asked-scene.js";
import { exactOdds } from "../engine/exact-odds.js";
import { rolled } from "../engine/roll.js";
import type { Scene } from "../engine/scene.js";
import { DICE_FIELDS, readSetup, type Setup } from "../engine/setup.js";
import type { Fields } from "../input/field.js";
import { loadParty, loadRules } from "./files.js";
import { addFields, splitFlags, withExamples } from "./flags.js";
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
    const [flags, fields] = splitFlags(all, PLAY_FLAGS);
    await play(scene, { ...fields, party: await loadParty(flags) }, flags);
  });
}

/** Reads a scene's request with the house rules, and with whatever the table is asked for. */
export async function prepare(scene: Scene, fields: object, flags: PlayFlags): Promise<Setup> {
  const request = { seed: freshSeed(), ...fields, rules: await loadRules(flags) };
  const setup = readSetup(scene, request);

  if (!flags.ask) return setup;
  if (!flags.player) warn(setup.warnings);
  const { converse } = await import("./ask.js");
  return converse(() => askingForScene(scene, request, flags.player === true), flags);
}

/** Plays a scene outside a voyage, in whichever way the shared flags ask. */
export async function play(scene: Scene, fields: object, flags: PlayFlags): Promise<void> {
  const setup = await prepare(scene, fields, flags);
  if (flags.count !== undefined) return playMany(scene, setup, flags.count, flags);
  return printAnswers(
    [flags.odds ? exactOdds(setup, scene.chances, scene.settings) : rolled(setup, scene.resolve)],
    flags,
  );
}
