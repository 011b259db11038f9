import { Argument, type Command } from "commander";
import { choice } from "../input/values.js";
import { withExamples } from "./flags.js";
import { print } from "./terminal.js";

export function addSchema(command: Command): void {
  const kind = new Argument("<of>", "party, rules or request");
  kind.argChoices = ["party", "rules", "request"];
  withExamples(command.addArgument(kind), ["schema party > party.schema.json"]).action(
    async (typed: string) => {
      const { SCHEMA_NAMES, schemaText } = await import("../library/schemas.js");
      await print(schemaText(choice("schema", SCHEMA_NAMES).read(typed)));
    },
  );
}
