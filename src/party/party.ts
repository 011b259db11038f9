import type { Stated } from "../input/field.js";
import { field } from "../input/field.js";
import type { Kind } from "../input/kind.js";
import { listOf, mapped } from "../input/kind.js";
import { record } from "../input/record.js";
import { LIMITS } from "../limits.js";
import { assembleParty } from "./assemble.js";
import { HELM, NAVIGATOR, SHIP } from "./crew.js";
import type { Crosser, CrosserEntry } from "./crosser.js";
import { crosserEntry } from "./crosser.js";

/** A party file. Beside the crossers it holds only what was written, so defaults still apply. */
export interface Party {
  crossers: Crosser[];
  helm: Stated<typeof HELM>;
  navigator: Stated<typeof NAVIGATOR>;
  ship: Stated<typeof SHIP>;
}

/** The parts beside the crossers. */
export const CREW = {
  helm: field(record(HELM), () => ({}), "who steers across a river mouth"),
  navigator: field(record(NAVIGATOR), () => ({}), "who forecasts and plots"),
  ship: field(record(SHIP), () => ({}), "the ship's figures"),
};

function crosserList(entry: Kind<CrosserEntry>): Kind<Crosser[]> {
  return mapped(listOf(entry, LIMITS.crossers, "crossers"), assembleParty);
}

export const PARTY = {
  crossers: field(crosserList(crosserEntry), () => [], "those who ford rivers"),
  ...CREW,
};
