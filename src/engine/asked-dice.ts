import type { Roll } from "../dice/dice.js";
import { type Faces, type Given, listAt } from "../dice/given.js";
import { signed, sum } from "../dice/notation.js";
import { quoted } from "../errors.js";
import { refuse } from "../input/kind.js";
import { modifier } from "../input/values.js";
import { plainDashes } from "../input/words.js";
import { INDENT, wrapped } from "../text/layout.js";
import { paint } from "../text/paint.js";
import { arithmetic, aside, missText } from "../text/rolls.js";
import { printable } from "../text/safe.js";
import { asking, type Dialogue } from "./dialogue.js";
import { refuseImpossible, typedFaces } from "./given-dice.js";
import { type AnyAnswer, unmarkedReport } from "./page.js";
import { naturalDecided } from "./roll.js";
import type { RollKind } from "./rolls.js";
import type { Scene } from "./scene.js";

/** The checks that players roll, in the order in which the scene came to them. */
export function checksIn(
  scene: Scene,
  result: AnyAnswer,
): (Roll & { label: string; at: number })[] {
  const declared = scene.rolls(result.input ?? result.known);
  return result.rolls.flatMap((roll, at) => {
    const kind = declared[roll.id];
    return kind?.dice === null ? { ...roll, label: kind.label, at } : [];
  });
}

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
  let result = rollWith(given);
  let checks = checksIn(scene, result);
  const extend = (id: string, faces: Faces[string], nth: number, bonus: number): void => {
    const bonuses = [...listAt(given.add, id)];
    while (bonuses.length <= nth) bonuses.push(0);
    given = {
      ...given,
      roll: { ...given.roll, [id]: [...listAt(given.roll, id), ...faces] },
      add:
        bonus === 0
          ? given.add
          : { ...given.add, [id]: bonuses.with(nth, (bonuses[nth] ?? 0) + bonus) },
    };
    result = rollWith(given);
    checks = checksIn(scene, result);
  };

  for (let turn = 0, check = checks[0]; check !== undefined; check = checks[++turn]) {
    const { id, label, faces: dice, given: isGiven } = check;
    const nth = checks.slice(0, turn).filter((earlier) => earlier.id === id).length;
    if (!isGiven) {
      const { faces, bonus } = yield* asking(promptFor(check), (answer) =>
        facesIn(answer, dice.length),
      );
      extend(id, faces, nth, bonus);
    }
    for (let bonus = 1; bonus !== 0; ) {
      const now = checks[turn] ?? check;
      yield {
        says: [wrapped(`${isGiven ? `${printable(label)}: ` : ""}${outcomeText(now)}`, INDENT)],
      };
      if (now.passed !== false || naturalDecided([now])) break;
      bonus = yield* asking(`${INDENT}Add to it? (Enter for no): `, (answer) =>
        modifier.read(answer.replace(/^\s*(no?)?\s*$/i, "0")),
      );
      extend(id, [], nth, bonus);
    }
    const followed = result.rolls.slice(check.at, checks[turn + 1]?.at);
    yield {
      says: scene.sequel(unmarkedReport(result), followed).map((text) => wrapped(text, INDENT)),
    };
  }
  return given;
}

/** Who rolls, and with what. */
function promptFor({ label, dice, modifier, dc }: Roll & { label: string }): string {
  const edge = dice.includes("kh") ? ", advantage" : dice.includes("kl") ? ", disadvantage" : "";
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

/** A sequel for a scene with nothing to tell between its checks but the open rolls. */
export function openRollsAfter(
  declared: Record<string, RollKind>,
  [, ...followed]: Roll[],
): string[] {
  return followed.flatMap((roll) => {
    const kind = declared[roll.id];
    return kind?.secret === false ? `${printable(kind.label)}: ${roll.total}${aside(roll)}` : [];
  });
}
