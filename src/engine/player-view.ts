import { RULINGS, type Ruling } from "../../tables/rulings.js";
import { houseRuleNames, houseRulesWhere } from "../house-rules/names.js";
import type { Settings } from "../house-rules/settings.js";
import { isBranch, isOwnRow } from "../house-rules/settings.js";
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
  const seen = pick(answer, [...OPEN_FIELDS, ...open.answer]);
  const request = pick(answer.input, [...open.request, "add", "addDice", "odds"]);
  const met = withMetRows(answer.input.rules, [seen, request]);
  const metNames = houseRuleNames(met);
  // A list, such as an encounter chart, is the GM's own.
  const rules = houseRulesWhere(
    met,
    (name, value) =>
      [screen.topic, ...settings].some((start) => name.startsWith(start)) &&
      (isOwnRow(value) || (open.houseRules.test(name) && typeof value !== "object")),
  );
  const isAboutSecret = (warning: string): boolean =>
    warning.startsWith(`${screen.topic}.`) || secretRolls.some((id) => warning.includes(`"${id}"`));
  const view: object = {
    ...seen,
    seed: null,
    gm: null,
    rulings: answer.rulings.filter((id) => isOpen(RULINGS[id])),
    houseRules: answer.houseRules.filter(
      (name) => open.houseRules.test(name) && metNames.includes(name),
    ),
    warnings: answer.warnings.filter((warning) => !isAboutSecret(warning)),
    rolls: answer.rolls.filter(({ id }) => kindOf(declared, id)?.secret === false),
    input: null,
    known: { ...request, rules },
  };
  return view as PlayerView<Answer>;
}

/** The players learn of an own row only when they meet or foresee it, and never how likely or long it is. */
function withMetRows(settings: Settings, seen: object): Settings {
  const kept = Object.entries(settings).flatMap(([key, value]) => {
    if (!isOwnRow(value)) return [[key, isBranch(value, key) ? withMetRows(value, seen) : value]];
    const { roll, days, ...figures } = value;
    return JSON.stringify(seen).includes(`Name":${JSON.stringify(key)}`) ? [[key, figures]] : [];
  });
  return Object.fromEntries(kept);
}

function isOpen({ secret }: Ruling): boolean {
  return secret === undefined;
}

export const PLAYER_FIELD = { player: toggle("leave out what the players must not see") };
