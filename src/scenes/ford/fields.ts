import { HIGHEST_ABILITY_MODIFIER, RIVER_RAINS, SEASONS } from "../../../tables/fording.js";
import type { Rulebook } from "../../../tables/rulebook.js";
import type { Given } from "../../dice/given.js";
import { quoted } from "../../errors.js";
import { chartDoubts } from "../../house-rules/encounter-chart.js";
import {
  type Complete,
  completed,
  field,
  required,
  type Stated,
  toggle,
  under,
} from "../../input/field.js";
import { below, type Kind, listOf } from "../../input/kind.js";
import { choice, rain, scoreDoubts } from "../../input/values.js";
import { LIMITS } from "../../limits.js";
import { assembleParty } from "../../party/assemble.js";
import { type Crosser, type CrosserEntry, crosserEntry } from "../../party/crosser.js";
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

export function fordDoubts({ crossers }: FordRequest, _: Given, { ford }: Rulebook): string[] {
  const scores = crossers.flatMap(({ name, luck, stamina }) => [
    ...scoreDoubts(`luck ${luck} for ${quoted(name)}`, luck, HIGHEST_ABILITY_MODIFIER),
    ...scoreDoubts(`stamina ${stamina} for ${quoted(name)}`, stamina, HIGHEST_ABILITY_MODIFIER),
  ]);
  return [...scores, ...chartDoubts(ford.encounters)];
}
