import Fraction from "fraction.js";
import type { RulingId } from "../../tables/rulings.js";
import { type Distribution, NO_DICE } from "../dice/distribution.js";
import type { Branch } from "./enumerate.js";

/** A chance or a mean: a fraction in lowest terms, and the number nearest to it. */
export interface Exact {
  exact: string;
  value: number;
}

/** The chance of each outcome that can happen. */
export type Odds<Outcome extends string> = Partial<Record<Outcome, Exact>>;

export const NEVER = new Fraction(0);
export const CERTAIN = new Fraction(1);

/**
 * The mean of a whole number over all branches; a chance is the mean of a yes or no. `amountOf`
 * says which unrolled dice count, and `measure` is then also given each sum that they can make.
 */
export function meanOf<Value>(
  branches: Branch<Value>[],
  measure: (value: Value, amount: number) => number | boolean,
  amountOf: (branch: Branch<Value>) => Distribution = () => NO_DICE,
): Fraction {
  // Reducing a fraction is the slow step, so it is done once for each denominator.
  const byDenominator = new Map<bigint, bigint>();
  for (const branch of branches) {
    const { ways, outOf } = amountOf(branch);
    let weighted = 0n;
    for (const [amount, each] of ways) weighted += BigInt(measure(branch.value, amount)) * each;
    const denominator = branch.outOf * outOf;
    byDenominator.set(denominator, (byDenominator.get(denominator) ?? 0n) + branch.ways * weighted);
  }
  return [...byDenominator].reduce(
    (sum, [outOf, ways]) => sum.add(new Fraction(ways, outOf)),
    NEVER,
  );
}

export function oddsBy<Outcome extends string>(
  outcomes: readonly Outcome[],
  chanceOf: (outcome: Outcome) => Fraction,
): Odds<Outcome> {
  const odds: Odds<Outcome> = {};
  for (const outcome of outcomes) {
    const chance = chanceOf(outcome);
    if (chance.n !== 0n) odds[outcome] = exactly(chance);
  }
  return odds;
}

export function exactly({ s, n, d }: Fraction): Exact {
  return { exact: `${s * n}/${d}`, value: Number(s) * quotient(n, d) };
}

/** Fraction's own `valueOf` overflows to NaN on the thousand-digit terms of a large party. */
function quotient(numerator: bigint, denominator: bigint): number {
  const scale = Math.max(0, String(denominator).length - String(numerator).length) + 30;
  return Number(`${(numerator * 10n ** BigInt(scale)) / denominator}e-${scale}`);
}

export function rulingsIn(branches: Branch<{ rulings: RulingId[] }>[]): RulingId[] {
  return [...new Set(branches.flatMap(({ value }) => value.rulings))];
}
