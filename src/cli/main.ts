import { CommanderError } from "commander";
import { FieldError, ShoalError } from "../errors.js";
import { tidyArguments } from "./argv.js";
import { addCompletion } from "./completion.js";
import { flagName } from "./flags.js";
import { buildProgram } from "./program.js";
import { BAD_INPUT, complain, FAILURE } from "./terminal.js";

async function main(typed: string[]): Promise<void> {
  const args = typed.length === 0 ? ["--help"] : tidyArguments(typed);
  const program = buildProgram(args[0]);
  await addCompletion(program, args);
  await program.parseAsync(args, { from: "user" });
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    return;
  }
  complain(error instanceof FieldError ? error.naming(flagName) : (error as Error).message);
  process.exitCode = error instanceof ShoalError ? BAD_INPUT : FAILURE;
}

// With nowhere left to write there is nothing to flush, so this exit can be abrupt.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") complain(`the output could not be written: ${error.message}`);
  process.exit(error.code === "EPIPE" ? 0 : FAILURE);
});

main(process.argv.slice(2)).catch(fail);
