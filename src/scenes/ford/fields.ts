import { HIGHEST_ABILITY_MODIFIER, RIVER_RAINS, SEASONS } from "../../../tables/fording.js";
import { quoted } from "../../errors.js";
import type { Complete, Stated } from "../../input/field.js";
import { completed, field, required, toggle, under } from "../../input/field.js";
import type { Kind } from "../../input/kind.js";
import { below, listOf } from "../../input/kind.js";
import { choice, rain } from "../../input/values.js";
import { LIMITS } from "../../limits.js";
import { assembleParty } from "../../party/assemble.js";
import type { Crosser, CrosserEntry } from "../../party/crosser.js";
import { crosserEntry } from "../../party/crosser.js";
import type { Party } from "../../party/party.js";
import { parseCrosser, pickCrossers } from "../../party/typed-crosser.js";

const RIVER = under("River:", {
  season: required(choice("season", SEASONS, { fall: ["autumn"] }), "the time of year"),
  rain: field(rain(RIVER_RAINS), "none", "the rain"),
  campfire: toggle("a fire helps those who fall through the ice"),
  dryClothes: toggle("dry clothes help those who fall through the ice"),
  wicked: toggle("repeated encounters make the first one stronger"),
});

const crosser: Kind<CrosserEntry> = {
  ...crosserEntry,
  read: (one) => (typeof one === "string" ? parseCrosser(one) : crosserEntry.read(one)),
};

export const FORD_FIELDS = {
  ...RIVER,
  ...under(null, {
    crossers: field(
      listOf(crosser, LIMITS.crossers, "crossers"),
      () => [],
      "who crosses; one traveller at +0 if nobody is named",
    ),
  }),
};

export type FordRequest = Complete<typeof RIVER> & { crossers: Crosser[] };

export function fordRequest(
  stated: Stated<typeof FORD_FIELDS>,
  { crossers: party }: Party,
): FordRequest {
  const { crossers: named, ...river } = completed(FORD_FIELDS, stated);
  const going =
    party.length === 0 ? named : named.length === 0 ? party : pickCrossers(named, party);
  const entries = going.length === 0 ? [{ name: "Traveller" }] : going;
  return { ...river, crossers: below("crossers", () => assembleParty(entries)) };
}

export function fordDoubts({ crossers }: FordRequest): string[] {
  const doubt = `looks like a score, but is used as a modifier (those end at +${HIGHEST_ABILITY_MODIFIER})`;
  return crossers.flatMap((crosser) =>
    (["luck", "stamina"] as const)
      .filter((ability) => crosser[ability] > HIGHEST_ABILITY_MODIFIER)
      .map((ability) => `${ability} ${crosser[ability]} for ${quoted(crosser.name)} ${doubt}`),
  );
}
