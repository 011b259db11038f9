import type { Rulebook } from "../../tables/rulebook.js";
import { freshSeed } from "../dice/seed.js";
import { shown } from "../engine/player-view.js";
import { ShoalError } from "../errors.js";
import { oddsText } from "../output/odds.js";
import { sceneText } from "../output/scene.js";
import { type Prepared, prepare } from "../scenes/play.js";
import type { Command, OddsResult } from "../scenes/scenes.js";
import { jsonLine } from "../text/json.js";
import { loadRules } from "./files.js";
import type { TableFlags } from "./flags.js";
import { print, warn } from "./terminal.js";
import { facesFromTable } from "./typed-faces.js";

/** Plays a scene outside a voyage, in whichever way the shared flags ask. */
export async function play(command: Command, fields: object, flags: TableFlags): Promise<void> {
  const request = { ...fields, seed: flags.seed ?? freshSeed(), rules: await loadRules(flags) };
  const prepared = (roll: object): Prepared => prepare(command, { ...request, roll });
  if (flags.ask) warn(prepared({}).doubts());
  const scene = prepared(await facesFromTable(flags, (roll) => [prepared(roll).roll()]));

  if (flags.count !== undefined) return (await import("./many.js")).playMany(scene, flags);
  if (flags.summary)
    throw new ShoalError("bad-value", "--summary needs --count, as in --count 1000 --summary");
  if (flags.odds) return printOdds(scene.odds(), scene.rules, flags);

  const result = scene.roll();
  const player = flags.player === true;
  const seen = shown(result, player);
  warn(seen.warnings);
  if (flags.csv) return (await import("./many.js")).printCsv([result], player);
  return print(flags.json ? jsonLine(seen) : sceneText(result, scene.rules, player));
}

export function printOdds(
  odds: OddsResult,
  rules: Rulebook,
  { json, player = false }: TableFlags,
): Promise<void> {
  const seen = shown(odds, player);
  warn(seen.warnings);
  return print(json ? jsonLine(seen) : oddsText(odds, rules));
}
