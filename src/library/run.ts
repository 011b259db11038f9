import type { AnyAnswer } from "../engine/page.js";
import { roller } from "../engine/roll.js";
import { setUp, TABLE_FIELDS } from "../engine/setup.js";
import { weigh } from "../engine/weigh.js";
import { completed, required, toggle, under } from "../input/field.js";
import { entriesOf, valueAt } from "../input/kind.js";
import { record } from "../input/record.js";
import { commandKind, sceneOf, shown } from "../scenes/index.js";

/** How a request is to be answered. */
export const MANNER = under("Output:", {
  odds: toggle("exact chances, and no roll"),
  player: toggle("leave out what the players must not see"),
});

const COMMAND = { command: required(commandKind, "which scene") };

/** Answers a request that names its own command, as a line of a batch does. */
export function run(request: unknown): AnyAnswer {
  entriesOf(request);
  const scene = sceneOf(valueAt(request, "command") ?? completed(COMMAND, {}));
  const fields = { ...COMMAND, ...scene.fields, ...TABLE_FIELDS, ...MANNER };
  const { command: _, odds, player = false, ...stated } = record(fields).read(request);
  const setup = setUp(scene, stated);
  return shown(
    odds ? weigh(setup, scene.chances, scene.settings) : roller(setup, scene.resolve)(),
    player,
  );
}
