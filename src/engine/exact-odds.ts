import type { Rulebook } from "../../tables/rulebook.js";
import { Enumerator } from "../dice/enumerate.js";
import { ledgerOf, spareWarnings } from "../dice/ledger.js";
import { houseRuleNames } from "../house-rules/names.js";
import { type OddsAnswer, SCHEMA_VERSION, type WithRulings } from "./result.js";
import { inputOf, type Setup } from "./setup.js";

/** Exact odds. Nothing is rolled. */
export function exactOdds<Command extends string, Request, Chances extends WithRulings>(
  setup: Setup<Command, Request>,
  chancesOf: (request: Request, rules: Rulebook, exact: Enumerator) => Chances,
  settings: string[],
): OddsAnswer<Command, Request, Chances> {
  const exact = new Enumerator(setup.given);
  const chances = chancesOf(setup.request, setup.rules, exact);
  const { spare, all } = ledgerOf(setup.given, exact.uses);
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
    input: { ...inputOf(setup, all), odds: true },
    known: null,
  };
}
