import { RULINGS, type Ruling } from "../../tables/rulings.js";
import { houseRulesWhere } from "../house-rules/names.js";
import { toggle } from "../input/field.js";
import { pick } from "../input/kind.js";
import type { Envelope, PlayerView } from "./result.js";
import { kindOf } from "./rolls.js";
import type { Scene } from "./scene.js";

/** The fields that are open in every scene: those of the envelope, of odds and of a tally. */
const OPEN_FIELDS = "schemaVersion command id trial odds trials counts crossings".split(" ");

/** Holds only what the scene declares as open, so anything new is hidden until it is declared. */
export function withoutSecrets<Answer extends Envelope>(
  scene: Scene,
  whole: Answer & { asBelieved?: Answer | null },
): PlayerView<Answer> {
  // Where the truth would give a secret away, an answer carries the one for the players.
  const answer = whole.asBelieved ?? whole;
  const { open, screen, settings } = scene;
  const declared = scene.rolls(answer.input);
  const secretRolls = Object.keys(declared).filter((id) => declared[id]?.secret);
  // A list, such as an encounter chart, is the GM's own.
  const rules = houseRulesWhere(
    answer.input.rules,
    (name, value) =>
      open.houseRules.test(name) &&
      [screen.topic, ...settings].some((start) => name.startsWith(start)) &&
      typeof value !== "object",
  );
  const isAboutSecret = (warning: string): boolean =>
    warning.startsWith(`${screen.topic}.`) || secretRolls.some((id) => warning.includes(`"${id}"`));
  const view: object = {
    ...pick(answer, [...OPEN_FIELDS, ...open.answer]),
    seed: null,
    gm: null,
    rulings: answer.rulings.filter((id) => isOpen(RULINGS[id])),
    houseRules: answer.houseRules.filter((name) => open.houseRules.test(name)),
    warnings: answer.warnings.filter((warning) => !isAboutSecret(warning)),
    rolls: answer.rolls.filter(({ id }) => kindOf(declared, id)?.secret === false),
    input: null,
    known: { ...pick(answer.input, [...open.request, "add", "addDice", "odds"]), rules },
  };
  return view as PlayerView<Answer>;
}

function isOpen({ secret }: Ruling): boolean {
  return secret === undefined;
}

export const PLAYER_FIELD = { player: toggle("leave out what the players must not see") };
