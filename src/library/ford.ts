import { typedAgain } from "../engine/given-dice.js";
import { rolled } from "../engine/roll.js";
import type { Setup } from "../engine/setup.js";
import { choice } from "../input/values.js";
import type { Crosser } from "../party/crosser.js";
import type { Party } from "../party/party.js";
import { lastWordWarnings, parseCrosser } from "../party/typed-crosser.js";
import { FORD_FIELDS, type FordRequest } from "../scenes/ford/fields.js";
import { afterFord, crosserOutcomesOf } from "../scenes/ford/party-after.js";
import { isDrowning } from "../scenes/ford/rule.js";
import { savedText } from "../scenes/ford/saved-text.js";
import type { FordResult } from "../scenes/ford/scene.js";
import { FORD_SCENE } from "../scenes/ford/scene.js";
import { viewOf } from "../scenes/index.js";
import type { Dialogue } from "../text/dialogue.js";
import { asking } from "../text/dialogue.js";
import type { Line } from "../text/layout.js";
import { verbatim } from "../text/layout.js";
import { printable } from "../text/safe.js";
import { pagesOf, type Reply, replyWith } from "./reply.js";

export const CROSSERS_HELP = FORD_FIELDS.crossers.help;

/** What is allowed in the crossers that were typed or listed, but is more likely a slip. */
export function slipWarnings(typed: string[], party: Crosser[], file?: string | null): string[] {
  if (party.length > 0) return [];
  if (file && typed.length === 0)
    return [`${file} lists nobody under "party", so one traveller at +0 crosses`];
  const bare = typed.map(parseCrosser).filter(({ reflex }) => reflex === undefined);
  return bare.flatMap(lastWordWarnings);
}

/** A ford's setup, with what the table has said of those who went under. */
type FordSetup = Setup & { rescued?: string[]; drowned?: string[] };

function rolledFord(setup: Setup): FordResult {
  return rolled(setup as Setup<"ford", FordRequest>, FORD_SCENE.resolve);
}

const fateKind = choice("fate", ["rescued", "drowned"], {
  rescued: ["r", "alive", "saved"],
  drowned: ["d", "dead"],
});

/** Asks what became of each who went under. */
export function* askingForFates(setup: Setup): Dialogue<FordSetup> {
  const fates: Record<"rescued" | "drowned", string[]> = { rescued: [], drowned: [] };
  for (const { crosser, outcome } of crosserOutcomesOf(rolledFord(setup))) {
    if (!isDrowning(outcome)) continue;
    const question = `${printable(crosser.name)} went under. Rescued or drowned? (r or d; Enter for later): `;
    const fate = yield* asking(question, (answer) =>
      answer.trim() === "" ? null : fateKind.read(answer),
    );
    if (fate) fates[fate].push(crosser.name);
  }
  return { ...setup, ...fates };
}

interface FordToSave {
  /** The party after it. */
  party: Party;
  ford: { seed: string; season: string; roll: string[] };
  /** The flags that give the same dice again. */
  dice: { seed: string; roll: string[]; add: string[] };
  reply(file: string, redone: boolean): Reply;
  /** The result alone, with the command that repeats it. */
  unsaved(repeat: string): Reply;
}

export function fordToSave(setup: FordSetup, party: Party, player = false): FordToSave {
  const { rescued = [], drowned = [] } = setup;
  const result = rolledFord(setup);
  const crossers = afterFord(party.crossers, result).map((one) =>
    [...rescued, ...drowned].includes(one.name)
      ? { ...one, drowning: false, dead: drowned.includes(one.name) }
      : one,
  );
  const dice = { seed: result.seed, ...typedAgain(result) };
  const seen = [viewOf(result, player)];
  const endingWith = (lines: Line[]): Reply =>
    replyWith(seen, (view) => {
      const page = [...pagesOf(seen, view), lines];
      return view.brief ? [page.flat()] : page;
    });
  return {
    party: { ...party, crossers },
    ford: { seed: result.seed, season: result.input.season, roll: dice.roll },
    dice,
    reply: (file, redone) => endingWith(savedText(party.crossers, crossers, result, file, redone)),
    unsaved: (repeat) =>
      endingWith(["This was not saved. To roll the same ford and save it:", verbatim(repeat)]),
  };
}
