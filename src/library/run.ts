import { listAt } from "../dice/given.js";
import { checksIn } from "../engine/checks.js";
import { exactOdds } from "../engine/exact-odds.js";
import { pageOf } from "../engine/page.js";
import { rolled } from "../engine/roll.js";
import { type Summary, tally } from "../engine/tally.js";
import { refuse } from "../input/kind.js";
import { type OddsResult, type Result, viewOf } from "../scenes/index.js";
import { PLAIN, printed } from "../text/layout.js";
import type { Answer, NoOtherKeys, SceneRequest } from "./options.js";
import { readRequest } from "./request.js";

/** Answers a request as a batch does. Like every export, it throws `ShoalError` at bad input. */
export function run<const Asked extends SceneRequest>(
  request: Asked & NoInfer<NoOtherKeys<Asked, Extract<SceneRequest, Pick<Asked, "command">>>>,
): Answer<Asked> {
  const { scene, setup, output } = readRequest(request);
  const { id, odds, count, player = false, text, brief = false, why = false } = output;
  const whole = odds
    ? exactOdds(setup, scene.chances, scene.settings)
    : count
      ? tally(scene, setup, count)
      : rolled(setup, scene.resolve);
  const answer = viewOf(whole as Result | OddsResult | Summary, player);
  const view = { ...PLAIN, brief, why };
  return {
    ...(id !== undefined && { id }),
    ...answer,
    ...(text && { text: printed(pageOf(scene, answer, view), view) }),
  } as Answer<Asked>;
}

/** A d20 that a player is to roll. */
export interface NextRoll {
  /** The key of `roll` that its faces go under. */
  id: string;
  label: string;
  /** Such as "1d20+5", or "2d20kh1+5" where two faces are wanted. */
  dice: string;
  modifier: number;
  dc: number | null;
}

/** For a seeded request, the first d20 that was not given, or null once there is none. */
export function nextRoll(request: SceneRequest): NextRoll | null {
  const { scene, setup } = readRequest(request);
  if (setup.seed === null)
    refuse("this is required, so that the scene is the same each time it is asked", "bad-value", [
      "seed",
    ]);
  const taken = new Map<string, number>();
  const checks = checksIn(scene, rolled(setup, scene.resolve));
  for (const { id, label, dice, modifier, dc, faces } of checks) {
    taken.set(id, (taken.get(id) ?? 0) + faces.length);
    // A null face has been left to the seed on purpose, and is not asked for again.
    if (listAt(setup.given.roll, id).length < (taken.get(id) ?? 0))
      return { id, label, dice, modifier, dc };
  }
  return null;
}
