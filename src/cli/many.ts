import { freshSeed, trialSeed } from "../dice/seed.js";
import { rowsOf } from "../engine/csv.js";
import type { AnyAnswer } from "../engine/page.js";
import { withoutSecrets } from "../engine/player-view.js";
import { roller } from "../engine/roll.js";
import type { Scene } from "../engine/scene.js";
import type { Setup } from "../engine/setup.js";
import { tally } from "../engine/tally.js";
import { safeJson } from "../text/json.js";
import { printed, verbatim, wrapped } from "../text/layout.js";
import { compact } from "../text/phrases.js";
import { printable, UNPRINTABLE } from "../text/safe.js";
import { printAnswers } from "./output.js";
import { withProgress } from "./progress.js";
import type { PlayFlags } from "./shared-flags.js";
import { print, printsToTerminal, viewFor, warn } from "./terminal.js";

/** Small enough to die young in memory, large enough to make writing cheap. */
const ROLLS_A_WRITE = 500;

/** Writes some trials in a row, the first of which has this number. */
type Format = (results: AnyAnswer[], first: number) => string;

/** `--count`: a stream of results, or their tallies. */
export async function playMany(
  scene: Scene,
  setup: Setup,
  count: number,
  flags: PlayFlags,
): Promise<void> {
  if (flags.summary) {
    return printAnswers(
      [await withProgress((report) => tally(scene, setup, count, report))],
      flags,
    );
  }
  const format = await formatFor(scene, setup, flags);
  const roll = roller(setup, scene.resolve);
  const seed = setup.seed ?? freshSeed();
  // Results that scroll by are progress enough.
  await withProgress(async (report) => {
    for (let done = 0; done < count; report(done, count)) {
      const results: AnyAnswer[] = [];
      for (let rolls = 0; rolls < ROLLS_A_WRITE && done < count; ) {
        const { result } = roll(trialSeed(seed, ++done));
        const seen = flags.player ? withoutSecrets(scene, result) : result;
        warn(seen.warnings);
        results.push(seen);
        rolls += result.rolls.length + 1;
      }
      await print(format(results, done - results.length + 1));
    }
  }, !printsToTerminal());
}

async function formatFor(scene: Scene, setup: Setup, flags: PlayFlags): Promise<Format> {
  if (flags.json) return jsonLines(setup);
  if (flags.csv) {
    const { csvText } = await import("./csv.js");
    return (results, first) =>
      csvText(
        results.flatMap((result, at) => rowsOf(scene, result, first + at)),
        first === 1 ? [setup.seed, setup.request, setup.houseRules] : undefined,
      );
  }
  const line = (result: AnyAnswer, trial: number): string =>
    compact(
      String(trial),
      scene.gist(result),
      result.seed !== null && `seed ${printable(result.seed)}`,
    ).join("  ");
  const view = viewFor(flags);
  // A script counts on one line a trial.
  const fitted = printsToTerminal() ? wrapped : verbatim;
  return (results, first) =>
    printed([results.map((result, at) => fitted(line(result, first + at)))], view);
}

/** The request is a quarter of a line, so its JSON is made again only when it is another object. */
function jsonLines(setup: Setup): Format {
  // All of a user's text comes from the setup, so one look at that spares a search of every line.
  const toJson = JSON.stringify(setup).search(UNPRINTABLE) < 0 ? JSON.stringify : safeJson;
  let request = { input: undefined as unknown, json: "" };
  const line = (result: AnyAnswer, trial: number): string => {
    const { input } = result;
    if (input !== request.input) request = { input, json: toJson(input) };
    const rest = toJson({ ...result, input: undefined }).slice(1, -1);
    return `{"trial":${JSON.stringify(trial)},${rest},"input":${request.json}}\n`;
  };
  return (results, first) => results.map((result, at) => line(result, first + at)).join("");
}
