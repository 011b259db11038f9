import type { Envelope } from "./scene.js";

/** An answer with nothing in it that the players should not know. */
export type PlayerView<Answer> = Answer extends unknown
  ? Omit<Answer, "seed" | "input" | "gm"> & { seed: null; input: null; gm: null }
  : never;

/** An answer as the GM or as the players see it. */
export type Shown<Answer> = Answer | PlayerView<Answer>;

const HIDDEN_ROLLS = ["weather", "days", "bearing", "drift", "blown", "hexes"];

/** That one of these decided something would tell what the hidden dice did. */
const HIDDEN_SETTINGS = /^(weather\.(die|ranges|.*\.days)|navigation\.(bearing|drift|blown))/;

export function playerView<Answer extends Envelope<string, unknown>>(
  answer: Answer,
): PlayerView<Answer> {
  // At a ford nothing is hidden, and a crosser may be called Drift.
  const atSea = answer.command === "forecast" || answer.command === "plot";
  const view: Envelope<string, unknown> = {
    ...answer,
    // In a typhoon, being blown off course would tell that this is its last day.
    rulings: answer.rulings.filter((id) => id !== "blown-off-course"),
    houseRules: answer.houseRules.filter((name) => !HIDDEN_SETTINGS.test(name)),
    warnings: answer.warnings.filter(
      (text) => !(atSea && HIDDEN_ROLLS.some((id) => text.includes(`"${id}"`))),
    ),
    rolls: answer.rolls.filter(({ id }) => !(atSea && HIDDEN_ROLLS.includes(id))),
  };
  return { ...view, seed: null, input: null, gm: null } as PlayerView<Answer>;
}

export function shown<Answer extends Envelope<string, unknown>>(
  answer: Answer,
  player: boolean,
): Shown<Answer> {
  return player ? playerView(answer) : answer;
}
