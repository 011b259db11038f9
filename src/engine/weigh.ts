import { Enumerator } from "../dice/enumerate.js";
import { splitFaces } from "../dice/given.js";
import { houseRuleNames } from "../house-rules/names.js";
import {
  inputOf,
  type Ruled,
  SCHEMA_VERSION,
  type Scene,
  spareWarnings,
  type Weighed,
} from "./scene.js";
import type { Setup } from "./setup.js";

/** A scene's exact odds. Nothing is rolled. */
export function weigh<Command extends string, Request, Chances extends Ruled>(
  scene: Pick<
    Scene<Command, Request, Ruled, Chances>,
    "command" | "chances" | "doubts" | "sections"
  >,
  setup: Setup<Request>,
): Weighed<Command, Request, Chances> {
  const exact = new Enumerator(setup.roll);
  const chances = scene.chances(setup.request, setup.rules, exact);
  const { spare } = splitFaces(setup.roll, (id) => exact.takenOf(id));
  const inPlay = (name: string): boolean =>
    scene.sections.some((section) => name.startsWith(section));
  return {
    schemaVersion: SCHEMA_VERSION,
    command: scene.command,
    seed: null,
    ...chances,
    gm: null,
    houseRules: houseRuleNames(setup.houseRules).filter(inPlay),
    warnings: [...(scene.doubts?.(setup.request) ?? []), ...spareWarnings(spare)],
    rolls: [],
    input: { ...inputOf(setup), odds: true },
  };
}
