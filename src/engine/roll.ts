import type { Rulebook } from "../../tables/rulebook.js";
import type { Dice, Roll } from "../dice/dice.js";
import { type Faces, GivenFaces, splitFaces } from "../dice/given.js";
import { RolledDice } from "../dice/rolled.js";
import { freshSeed } from "../dice/seed.js";
import { ShoalError } from "../errors.js";
import { withoutEach } from "../house-rules/names.js";
import { spareWarnings } from "./given-dice.js";
import { type Rolled, type Ruled, SCHEMA_VERSION } from "./result.js";
import type { Setup } from "./setup.js";
import { inputOf } from "./setup.js";

/** Prepares a rule once, to be rolled under any number of seeds. */
export function roller<Command extends string, Request, Facts extends Ruled>(
  setup: Setup<Command, Request>,
  rule: (request: Request, rules: Rulebook, dice: Dice) => Facts,
): (seed?: string) => Rolled<Command, Request, Facts> {
  const input = inputOf(setup);
  const hasFaces = Object.keys(setup.given).length > 0;
  const alternatives = withoutEach(setup.houseRules);

  const run = (rules: Rulebook, seed: string): { facts: Facts; rolls: Roll[] } => {
    const rolls: Roll[] = [];
    const dice = new RolledDice(seed, hasFaces ? new GivenFaces(setup.given) : undefined, rolls);
    return { facts: rule(setup.request, rules, dice), rolls };
  };

  /** A house rule decided something if the same dice give another result without it. */
  const decisive = (seed: string, actual: unknown): string[] => {
    if (alternatives.length === 0) return [];
    const story = JSON.stringify(actual);
    const changed = alternatives.filter(({ rules }) => {
      try {
        return JSON.stringify(run(rules, seed)) !== story;
      } catch (error) {
        // A given face that only the house rule's die can show.
        if (error instanceof ShoalError) return true;
        throw error;
      }
    });
    return changed.map(({ name }) => name);
  };

  return (seed = setup.seed ?? freshSeed()) => {
    const actual = run(setup.rules, seed);
    const { facts, rolls } = actual;
    return {
      schemaVersion: SCHEMA_VERSION,
      command: setup.command,
      seed,
      ...facts,
      rulings: naturalDecided(rolls) ? [...facts.rulings, "natural-saves"] : facts.rulings,
      houseRules: decisive(seed, actual),
      warnings: setup.warnings.concat(
        hasFaces ? spareWarnings(facesBy(rolls, setup.given).spare) : [],
      ),
      rolls,
      input,
      known: null,
    };
  };
}

/** Which of the given faces some rolls used, and which they left. */
export function facesBy(rolls: Roll[], given: Faces): { used: Faces; spare: Faces } {
  return splitFaces(given, (id) =>
    rolls.reduce((count, roll) => (roll.id === id ? count + roll.faces.length : count), 0),
  );
}

/** Ruling natural-saves is the only way for a check to go against its total. */
export function naturalDecided(rolls: Roll[]): boolean {
  return rolls.some(({ dc, total, passed }) => dc !== null && passed !== total >= dc);
}
