import { trialSeed } from "../dice/seed.js";
import { shown } from "../engine/player-view.js";
import { read } from "../input/schema.js";
import { integer } from "../input/values.js";
import { LIMITS } from "../limits.js";
import { trialLine } from "../output/scene.js";
import { summaryText } from "../output/summary.js";
import type { Prepared } from "../scenes/play.js";
import type { Result } from "../scenes/scenes.js";
import { jsonLine, trialJson } from "../text/json.js";
import type { TableFlags } from "./flags.js";
import { withProgress } from "./progress.js";
import { print, printsToTerminal, warn } from "./terminal.js";

/** Small enough to die young in memory, large enough to make writing cheap. */
const CHARACTERS_A_WRITE = 100_000;

type Format = (trial: number, result: Result) => string;

/** `--count`: a stream of results, or their tallies. */
export async function playMany(scene: Prepared, flags: TableFlags): Promise<void> {
  const count = read(integer(1, LIMITS.count), flags.count, ["count"]);
  if (flags.summary) return summarise(scene, count, flags);

  const format = await formatFor(flags);
  // Results that scroll by are progress enough.
  await withProgress(async (report) => {
    let text = "";
    for (let trial = 1; trial <= count; trial++) {
      const result = scene.roll(trialSeed(scene.seed, trial));
      if (result.warnings.length > 0) warn(shown(result, flags.player === true).warnings);
      text += format(trial, result);
      if (text.length < CHARACTERS_A_WRITE && trial < count) continue;
      await print(text);
      text = "";
      report(trial, count);
    }
  }, !printsToTerminal());
}

export async function printCsv(results: Result[], player: boolean): Promise<void> {
  const format = await formatFor({ csv: true, player });
  await print(results.map((result, at) => format(at + 1, result)).join(""));
}

async function formatFor({ json, csv, player = false }: TableFlags): Promise<Format> {
  const asJson = trialJson();
  if (json) return (trial, result) => asJson(trial, shown(result, player));
  if (!csv) return (trial, result) => trialLine(trial, shown(result, player));
  const { csvText, trialRows } = await import("../output/csv.js");
  return (trial, result) =>
    csvText(
      trialRows(trial, shown(result, player)),
      trial === 1 ? [result.seed, result.input] : undefined,
    );
}

async function summarise(
  scene: Prepared,
  count: number,
  { json, csv, player = false }: TableFlags,
): Promise<void> {
  const tallies = await withProgress((report) => scene.tally(count, report));
  const summary = shown(tallies, player);
  warn(summary.warnings);
  if (!csv) return print(json ? jsonLine(summary) : summaryText(summary, scene.rules));
  const { csvText, summaryRows } = await import("../output/csv.js");
  const rows = summaryRows(summary);
  return print(csvText(rows, rows));
}
