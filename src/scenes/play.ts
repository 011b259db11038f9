import type { Rulebook } from "../../tables/rulebook.js";
import { freshSeed } from "../dice/seed.js";
import { type Shown, shown } from "../engine/player-view.js";
import { roller } from "../engine/roll.js";
import type { Ruled, Scene } from "../engine/scene.js";
import { type Summary, tally } from "../engine/tally.js";
import { weigh } from "../engine/weigh.js";
import { required } from "../input/requests.js";
import { entriesOf, fields, optional, read, reading } from "../input/schema.js";
import { choice, yesNo } from "../input/values.js";
import { foldWord } from "../input/words.js";
import { COMMANDS, type Command, type OddsResult, type Result, SCENES } from "./scenes.js";

/** Any of the four scenes with its request read, ready for each way of playing it. */
export interface Prepared {
  seed: string;
  rules: Rulebook;
  doubts(): string[];
  roll(seed?: string): Result;
  odds(): OddsResult;
  tally(trials: number, onProgress: (done: number, total: number) => void): Summary;
}

/** The one place where a command's name, known only at run time, stands in for its types. */
export function prepare(command: Command, request: unknown): Prepared {
  const scene = SCENES[command] as Scene<Command, unknown, Ruled, Ruled>;
  const setup = scene.read(request);
  const seed = setup.seed ?? freshSeed();
  const odds = (): OddsResult => weigh(scene, setup) as OddsResult;
  return {
    seed,
    rules: setup.rules,
    doubts: () => scene.doubts?.(setup.request) ?? [],
    roll: roller(scene, { ...setup, seed }) as Prepared["roll"],
    odds,
    tally: (trials, onProgress) => tally(scene, setup, odds, seed, trials, onProgress),
  };
}

const MANNER = optional({ command: choice(COMMANDS), odds: yesNo, player: yesNo });
const manner = fields(MANNER);

/** Answers a request that names its own command, as a line of a batch does. */
export function answer(line: unknown): Shown<Result | OddsResult> {
  const entries = read(reading(entriesOf), line);
  const part = (ofManner: boolean): unknown =>
    Object.fromEntries(
      entries.filter(([key]) => Object.hasOwn(MANNER, foldWord(key)) === ofManner),
    );
  const { command, odds, player = false } = read(manner, part(true));
  const scene = prepare(command ?? required("command", COMMANDS), part(false));
  return shown(odds ? scene.odds() : scene.roll(), player);
}
