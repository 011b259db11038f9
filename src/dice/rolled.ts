import type { Notation, RollTable, RowId } from "../../tables/shapes.js";
import {
  type Check,
  type D20,
  D20_SIDES,
  d20Notation,
  diceCount,
  keptFace,
  passes,
} from "./d20.js";
import type { Dice, Roll } from "./dice.js";
import type { GivenFaces } from "./given.js";
import { lookUp } from "./look-up.js";
import { notationOf, poolOf, sum } from "./notation.js";
import { generator } from "./seed.js";

/** Dice that fall one way: as given at the table, or else as the seed has them. */
export class RolledDice implements Dice {
  private random: (() => number) | undefined;

  /** Rolls are added to `trace` if there is one; a tally does without. */
  constructor(
    private readonly seed: string,
    private readonly given?: GivenFaces,
    private readonly trace?: Roll[],
  ) {}

  check(id: string, check: Check): boolean {
    return passes(this.d20(id, check), check);
  }

  score(id: string, check: D20 | Check): number {
    return this.d20(id, check) + check.bonus;
  }

  row<Table extends RollTable>(id: string, table: Table): RowId<Table> {
    return lookUp(table, this.total(id, table.die));
  }

  total(id: string, dice: Notation, bonus = 0): number {
    const { count, sides, modifier: built } = poolOf(dice);
    const modifier = built + bonus;
    if (count === 0) return modifier;
    if (count === 1 && this.unwatched()) return this.face(sides) + modifier;
    const drawn = this.draw(count, sides);
    const faces = this.given?.take(id, count, sides) ?? drawn;
    const total = sum(faces) + modifier;
    this.trace?.push({
      id,
      dice: notationOf({ count, sides, modifier }),
      faces,
      modifier,
      total,
      given: faces !== drawn,
      dc: null,
      passed: null,
    });
    return total;
  }

  amount(id: string, dice: Notation): number {
    return Math.max(0, this.total(id, dice));
  }

  skip(dice: Notation): void {
    const { count, sides } = poolOf(dice);
    this.draw(count, sides);
  }

  apart(key: string | number): Dice {
    return new RolledDice(`${this.seed}/${key}`, this.given, this.trace);
  }

  private d20(id: string, check: D20 | Check): number {
    if (diceCount(check) === 1 && this.unwatched()) return this.face(D20_SIDES);
    const drawn = this.draw(diceCount(check), D20_SIDES);
    const faces = this.given?.take(id, drawn.length, D20_SIDES) ?? drawn;
    const face = keptFace(faces, check);
    this.trace?.push({
      id,
      dice: d20Notation(check),
      faces,
      modifier: check.bonus,
      total: face + check.bonus,
      given: faces !== drawn,
      dc: "dc" in check ? check.dc : null,
      passed: "dc" in check ? passes(face, check) : null,
    });
    return face;
  }

  /** With no faces given and none to record, as in a tally, a die needs no list made for it. */
  private unwatched(): boolean {
    return this.given === undefined && this.trace === undefined;
  }

  private face(sides: number): number {
    this.random ??= generator(this.seed);
    return Math.floor(this.random() * sides) + 1;
  }

  private draw(count: number, sides: number): number[] {
    const faces = new Array<number>(count);
    for (let die = 0; die < count; die++) faces[die] = this.face(sides);
    return faces;
  }
}
