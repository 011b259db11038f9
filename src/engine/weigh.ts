import type { Rulebook } from "../../tables/rulebook.js";
import { Enumerator } from "../dice/enumerate.js";
import { splitFaces } from "../dice/given.js";
import { houseRuleNames } from "../house-rules/names.js";
import { spareWarnings } from "./given-dice.js";
import type { Ruled, Weighed } from "./result.js";
import { SCHEMA_VERSION } from "./result.js";
import type { Setup } from "./setup.js";
import { inputOf } from "./setup.js";

/** Exact odds. Nothing is rolled. */
export function weigh<Command extends string, Request, Chances extends Ruled>(
  setup: Setup<Command, Request>,
  chancesOf: (request: Request, rules: Rulebook, exact: Enumerator) => Chances,
  settings: string[],
): Weighed<Command, Request, Chances> {
  const exact = new Enumerator(setup.given);
  const chances = chancesOf(setup.request, setup.rules, exact);
  const { spare } = splitFaces(setup.given, (id) => exact.takenOf(id));
  return {
    schemaVersion: SCHEMA_VERSION,
    command: setup.command,
    seed: null,
    ...chances,
    gm: null,
    houseRules: houseRuleNames(setup.houseRules).filter((name) =>
      settings.some((beginning) => name.startsWith(beginning)),
    ),
    warnings: [...setup.warnings, ...spareWarnings(spare)],
    rolls: [],
    input: { ...inputOf(setup), odds: true },
    known: null,
  };
}
