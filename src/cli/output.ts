import { rowsOf } from "../engine/csv.js";
import { type AnyAnswer, pageOf } from "../engine/page.js";
import { sceneOf, shown } from "../scenes/index.js";
import { jsonLine } from "../text/json.js";
import { type Page, printed } from "../text/layout.js";
import type { PlayFlags } from "./shared-flags.js";
import { print, viewFor, warn } from "./terminal.js";

type Answer = Exclude<AnyAnswer, { input: null }>;

/** Prints answers in the format asked for. `page` may give other text than each one's own. */
export async function printAnswers(
  answers: Answer[],
  flags: PlayFlags,
  page: (seen: AnyAnswer[]) => Page = (seen) =>
    seen.flatMap((each) => pageOf(sceneOf(each.command), each)),
): Promise<void> {
  const seen = answers.map((answer) => shown(answer, flags.player === true));
  warn(seen.flatMap(({ warnings }) => warnings));
  if (flags.json) return print(seen.map(jsonLine).join(""));
  if (!flags.csv) return print(printed(page(seen), viewFor(flags)));
  const { csvText } = await import("./csv.js");
  const rows = seen.flatMap((each, at) => rowsOf(sceneOf(each.command), each, at + 1));
  return print(csvText(rows, rows));
}
