import { freshSeed } from "../dice/seed.js";
import { askingForScene } from "../engine/asked-scene.js";
import { exactOdds } from "../engine/exact-odds.js";
import type { AnyAnswer } from "../engine/page.js";
import { rolled } from "../engine/roll.js";
import type { Scene } from "../engine/scene.js";
import { readSetup, type Setup } from "../engine/setup.js";
import { tally } from "../engine/tally.js";
import { commandKind, SCENES, type SceneName, sceneOf, viewOf } from "../scenes/index.js";
import type { Dialogue } from "../text/dialogue.js";
import type { OutputOptions } from "./options.js";

/** A scene's help, and the fields that its request takes from flags. */
export function sceneUsage(command: SceneName): Pick<Scene, "help" | "fields"> {
  return sceneOf(command);
}

/** Reads a request. Its seed is settled now, so that asking and rolling share it. */
export function setupFor(command: SceneName, request: object): Setup {
  return readSetup(sceneOf(command), { seed: freshSeed(), ...request });
}

/** The same, with whatever the table is asked for. */
export function askingForSetup(
  command: SceneName,
  request: object,
  player = false,
): Dialogue<Setup> {
  return askingForScene(sceneOf(command), request, player);
}

export function answerTo(
  setup: Setup,
  { odds, count, player = false }: OutputOptions,
  onProgress?: (done: number, total: number) => void,
): AnyAnswer {
  const scene = sceneOf(setup.command);
  if (odds) return viewOf(exactOdds(setup, scene.chances, scene.settings), player);
  if (count) return viewOf(tally(scene, setup, count, onProgress), player);
  return viewOf(rolled(setup, scene.resolve), player);
}

export const SCENE_NAMES = SCENES.map(({ command }) => commandKind.read(command));
