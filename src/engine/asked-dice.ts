import { modeIn } from "../dice/d20.js";
import type { Roll } from "../dice/dice.js";
import { type Faces, type Given, listAt } from "../dice/given.js";
import { signed, sum } from "../dice/notation.js";
import { quoted } from "../errors.js";
import { refuse } from "../input/kind.js";
import { modifier } from "../input/values.js";
import { plainDashes } from "../input/words.js";
import type { Dialogue } from "../text/dialogue.js";
import { asking } from "../text/dialogue.js";
import { INDENT, wrapped } from "../text/layout.js";
import { paint } from "../text/paint.js";
import { arithmetic, missText } from "../text/rolls.js";
import { printable } from "../text/safe.js";
import { checksIn, type PlayersCheck } from "./checks.js";
import { refuseImpossible, typedFaces } from "./given-dice.js";
import { type AnyAnswer, unmarkedReport } from "./page.js";
import { naturalDecided } from "./roll.js";
import type { Scene } from "./scene.js";

/**
 * Asks for each d20, and tells what comes of it. The scene is rolled again after every answer, so
 * the next question is the one that the story has now come to.
 */
export function* askingForDice(
  scene: Scene,
  start: Given,
  rollWith: (given: Given) => AnyAnswer,
): Dialogue<Given> {
  let given = start;
  let checks = checksIn(scene, rollWith(given));
  for (let turn = 0, [check] = checks; check; check = checks[++turn]) {
    const {
      id,
      faces: { length: count },
    } = check;
    const nth = checks.slice(0, turn).filter((earlier) => earlier.id === id).length;
    if (check.given) yield { says: [`${printable(check.label)}:`] };
    else {
      const { faces, bonus } = yield* asking(promptFor(check), (answer) => facesIn(answer, count));
      given = withMore(given, id, nth, bonus, faces);
    }

    let result = rollWith(given);
    for (;;) {
      const bonus = yield* offeringBonus(result.rolls[check.at] ?? check);
      if (bonus === 0) break;
      given = withMore(given, id, nth, bonus);
      result = rollWith(given);
    }
    checks = checksIn(scene, result);
    const followed = result.rolls.slice(check.at, checks[turn + 1]?.at);
    yield {
      says: scene.followUp(unmarkedReport(result), followed).map((text) => wrapped(text, INDENT)),
    };
  }
  return given;
}

/** Tells how a check stands, and gives what the player adds to a miss. */
function* offeringBonus(check: Roll): Dialogue<number> {
  yield { says: [wrapped(outcomeText(check), INDENT)] };
  if (check.passed !== false || naturalDecided([check])) return 0;
  return yield* asking(`${INDENT}Add to it? (Enter for no): `, (answer) => {
    if (/^\s*(no?)?\s*$/i.test(answer)) return 0;
    return /[a-z]/i.test(answer)
      ? refuse("give only the number to add, as in 3")
      : modifier.read(answer);
  });
}

/** With a bonus on the nth check of this id, and any further faces for it. */
function withMore(
  given: Given,
  id: string,
  nth: number,
  bonus: number,
  faces: Faces[string] = [],
): Given {
  const bonuses = [...listAt(given.add, id)];
  while (bonuses.length <= nth) bonuses.push(0);
  return {
    ...given,
    roll: { ...given.roll, [id]: [...listAt(given.roll, id), ...faces] },
    add: { ...given.add, [id]: bonuses.with(nth, (bonuses[nth] ?? 0) + bonus) },
  };
}

/** Who rolls, and with what. */
function promptFor({ label, dice, modifier, dc }: PlayersCheck): string {
  const mode = modeIn(dice);
  const edge = mode === "normal" ? "" : `, ${mode}`;
  const against = dc === null ? "" : ` vs DC ${dc}`;
  return `${printable(label)} (${signed(modifier)}${against}${edge}) ${edge ? "two d20s" : "d20"}: `;
}

function facesIn(answer: string, count: number): { faces: Faces[string]; bonus: number } {
  if (!/^\s*(?:\d[\d\s,+-]*)?$/.test(plainDashes(answer)))
    refuse(`${quoted(answer)} is not a die; give its face, as in 9 or 9+3`);
  const typed = typedFaces(answer.trim() === "" ? Array(count).fill(null) : answer);
  if (typed.length !== count)
    refuse(count === 1 ? "give one face, before modifiers" : "give both faces, as in 17 4");
  const faces = typed.map(({ face }) => face);
  refuseImpossible("", faces);
  return { faces, bonus: sum(typed.map(({ bonus }) => bonus)) };
}

function outcomeText(check: Roll): string {
  if (check.dc === null) return arithmetic(check);
  const said = check.passed ? paint.green("passes") : paint.yellow(missText(check));
  return `${arithmetic(check)} vs DC ${check.dc}: ${said}`;
}
