import type { Odds } from "../dice/chance.js";
import { GivenFaces } from "../dice/given.js";
import { RolledDice } from "../dice/rolled.js";
import { trialSeed } from "../dice/seed.js";
import { ShoalError } from "../errors.js";
import type { Crossing } from "../scenes/ford/rule.js";
import type { Command, OddsResult } from "../scenes/scenes.js";
import { type Envelope, inputOf, type Ruled, SCHEMA_VERSION, type Scene } from "./scene.js";
import type { Setup } from "./setup.js";

export interface Tallied {
  counts: Record<string, number>;
  /** Null where house rules are too large for exact odds. */
  odds: Odds<string> | null;
}

export interface Summary extends Envelope<Command, unknown>, Tallied {
  seed: string;
  trials: number;
  /** Each crossing's outcomes, at a ford. */
  crossings: (Tallied & { name: string })[];
  gm: null;
}

const TRIALS_BETWEEN_REPORTS = 64;

/** Rolls the trials that a stream with this seed would, and only counts them. */
export function tally<Request>(
  scene: Scene<Command, Request, Ruled & { crossings?: Crossing[] }, Ruled>,
  setup: Setup<Request>,
  weigh: () => OddsResult,
  seed: string,
  trials: number,
  onProgress: (done: number, total: number) => void,
): Summary {
  const exact = unlessTooLarge(weigh);
  const whole = zeroed(exact?.odds);
  const crossings: Summary["crossings"] = [];
  const hasFaces = Object.keys(setup.roll).length > 0;

  for (let trial = 1; trial <= trials; trial++) {
    const dice = new RolledDice(
      trialSeed(seed, trial),
      hasFaces ? new GivenFaces(setup.roll) : undefined,
    );
    const facts = scene.resolve(setup.request, setup.rules, dice);
    for (const key of scene.tallies(facts)) count(whole, key);
    facts.crossings?.forEach(({ name, outcome }, at) => {
      crossings[at] ??= {
        name,
        ...zeroed(exact?.command === "ford" ? exact.crossings[at]?.odds : undefined),
      };
      count(crossings[at], outcome);
    });
    if (trial % TRIALS_BETWEEN_REPORTS === 0) onProgress(trial, trials);
  }

  return {
    schemaVersion: SCHEMA_VERSION,
    command: scene.command,
    seed,
    trials,
    ...whole,
    crossings,
    gm: null,
    rulings: exact?.rulings ?? [],
    houseRules: exact?.houseRules ?? [],
    warnings: exact?.warnings ?? [],
    rolls: [],
    input: inputOf(setup),
  };
}

function zeroed(odds: Odds<string> | undefined): Tallied {
  const counts = Object.fromEntries(Object.keys(odds ?? {}).map((key) => [key, 0]));
  return { counts, odds: odds ?? null };
}

function count({ counts }: Tallied, key: string): void {
  counts[key] = (counts[key] ?? 0) + 1;
}

function unlessTooLarge(weigh: () => OddsResult): OddsResult | null {
  try {
    return weigh();
  } catch (error) {
    if (error instanceof ShoalError && error.code === "limit") return null;
    throw error;
  }
}
