import { rowsOf } from "../engine/csv.js";
import { type AnyAnswer, pageOf } from "../engine/page.js";
import { sceneOf, viewOf } from "../scenes/index.js";
import { jsonLine } from "../text/json.js";
import { type Page, printed, type View } from "../text/layout.js";
import type { PlayFlags } from "./shared-flags.js";
import { print, viewFor, warn } from "./terminal.js";

type Answer = Exclude<AnyAnswer, { input: null }>;

export function pagesOf(answers: AnyAnswer[], view: View): Page {
  return answers.flatMap((each) => pageOf(sceneOf(each.command), each, view));
}

/** Prints answers in the format asked for. `page` may give other text than each one's own. */
export async function printAnswers(
  answers: Answer[],
  flags: PlayFlags,
  page = pagesOf,
): Promise<void> {
  const seen = answers.map((answer) => viewOf(answer, flags.player === true));
  warn(seen.flatMap(({ warnings }) => warnings));
  if (flags.json) return print(seen.map(jsonLine).join(""));
  if (!flags.csv) return printPage((view) => page(seen, view), flags);
  const { csvText } = await import("./csv.js");
  const rows = seen.flatMap((each, at) => rowsOf(sceneOf(each.command), each, at + 1));
  return print(csvText(rows, rows));
}

export function printPage(page: (view: View) => Page, flags: Partial<View>): Promise<void> {
  const view = viewFor(flags);
  return print(printed(page(view), view));
}
