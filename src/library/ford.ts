import { typedAgain } from "../engine/given-dice.js";
import { rolled } from "../engine/roll.js";
import type { Setup } from "../engine/setup.js";
import type { Crosser } from "../party/crosser.js";
import { lastWordWarnings, parseCrosser } from "../party/typed-crosser.js";
import { FORD_FIELDS, type FordRequest } from "../scenes/ford/fields.js";
import { afterFord } from "../scenes/ford/party-after.js";
import { savedText } from "../scenes/ford/saved-text.js";
import { FORD_SCENE } from "../scenes/ford/scene.js";
import { viewOf } from "../scenes/index.js";
import type { Line } from "../text/layout.js";
import { verbatim } from "../text/layout.js";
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

interface FordToSave {
  /** The party after it. */
  crossers: Crosser[];
  /** The flags that give the same dice again. */
  dice: { seed: string; roll: string[]; add: string[] };
  reply(file: string, backup: string | null): Reply;
  /** The result alone, with the command that repeats it. */
  unsaved(repeat: string): Reply;
}

export function fordToSave(setup: Setup, party: Crosser[], player = false): FordToSave {
  const result = rolled(setup as Setup<"ford", FordRequest>, FORD_SCENE.resolve);
  const seen = [viewOf(result, player)];
  const endingWith = (lines: Line[]): Reply =>
    replyWith(seen, (view) => {
      const page = [...pagesOf(seen, view), lines];
      return view.brief ? [page.flat()] : page;
    });
  return {
    crossers: afterFord(party, result),
    dice: { seed: result.seed, ...typedAgain(result) },
    reply: (file, backup) => endingWith(savedText(party, result, file, backup)),
    unsaved: (repeat) =>
      endingWith(["This was not saved. To roll the same ford and save it:", verbatim(repeat)]),
  };
}
