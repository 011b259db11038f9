import tychei from "seedrandom/lib/tychei.js";

/** Numbers from 0 up to 1. Of seedrandom's generators, tychei keeps near seeds unrelated. */
export function generator(seed: string): () => number {
  return tychei(seed);
}

const LETTERS = "abcdefghjkmnpqrstuvwxyz";
const SYMBOLS = `${LETTERS}23456789`;
const SEED_LENGTH = 8;

/** Easy to retype (no 0, 1, i, l or o), and led by a letter so that spreadsheets keep it text. */
export function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(SEED_LENGTH)), (random, at) => {
    const alphabet = at === 0 ? LETTERS : SYMBOLS;
    return alphabet[random % alphabet.length];
  }).join("");
}

export function trialSeed(seed: string, trial: number): string {
  return `${seed}_${trial}`;
}
