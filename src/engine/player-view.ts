import { houseRulesWhere } from "../house-rules/names.js";
import type { Settings } from "../house-rules/settings.js";
import { toggle } from "../input/field.js";
import type { Envelope, PlayerView } from "./result.js";
import type { Scene } from "./scene.js";

/**
 * Keeps only the rolls that the scene declares as open, so a roll is hidden until someone says
 * otherwise.
 */
export function withoutSecrets<Answer extends Envelope>(
  scene: Scene,
  answer: Answer,
): PlayerView<Answer> {
  const declared = scene.rolls(answer.input);
  const secrets = Object.keys(declared).filter((id) => declared[id]?.secret);
  const harmless = (name: string): boolean =>
    !scene.telltales.some((telltale) => telltale.test(name));
  const { roll, rules, ...request } = answer.input;
  const inText = [scene.screen.topic, ...scene.settings];
  // A list, such as an encounter chart, is the GM's own.
  const shownRules = houseRulesWhere(
    rules as Settings,
    (name, value) =>
      inText.some((start) => name.startsWith(start)) && harmless(name) && typeof value !== "object",
  );
  const view = {
    ...answer,
    seed: null,
    gm: null,
    rulings: answer.rulings.filter(harmless),
    houseRules: answer.houseRules.filter(harmless),
    warnings: answer.warnings.filter(
      (text) => harmless(text) && !secrets.some((id) => text.includes(`"${id}"`)),
    ),
    rolls: answer.rolls.filter(({ id }) => declared[id]?.secret === false),
    input: null,
    known: { ...request, rules: shownRules },
  };
  return view as unknown as PlayerView<Answer>;
}

export const PLAYER_FIELD = { player: toggle("leave out what the players must not see") };
