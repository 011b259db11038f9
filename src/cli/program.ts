import { Command } from "commander";
import { SCENE_NAMES, sceneUsage } from "../library/play.js";
import type { SceneName } from "../scenes/index.js";
import { addSeaScene } from "./at-sea.js";
import { addBatch } from "./batch.js";
import { addComplete, addCompletion } from "./completion.js";
import { withExamples } from "./flags.js";
import { addFord } from "./ford.js";
import { addParty } from "./party.js";
import { addScene } from "./play.js";
import { addRules } from "./rules.js";
import { addSchema } from "./schema.js";
import { complain, print } from "./terminal.js";
import { addVoyage } from "./voyage.js";

/** The build fills this in from package.json. */
declare const SHOAL_VERSION: string;

/** The scenes that need more of the command line than their fields give them. */
const OWN_WAYS: Record<string, (command: Command, name: SceneName) => void> = {
  ford: addFord,
  forecast: (command) => addSeaScene(command, "forecast"),
  plot: (command) => addSeaScene(command, "sail"),
};

export function buildProgram(): Command {
  const program = new Command("shoal")
    .description("Resolves river mouths, fords and sea voyages for tabletop games.")
    .version(SHOAL_VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .configureHelp({
      minWidthToWrap: 12,
      subcommandTerm: (command) => command.name(),
      optionDescription: ({ description }) => description,
      argumentDescription: ({ description }) => description,
    })
    .configureOutput({
      writeOut: print,
      writeErr: (text) => console.error("%s", text.trimEnd()),
      outputError: (message) => complain(message.replace(/^error: /, "").trimEnd()),
    });

  const subcommand = (name: string, description: string): Command =>
    program.command(name).description(description);
  for (const name of SCENE_NAMES) {
    (OWN_WAYS[name] ?? addScene)(subcommand(name, sceneUsage(name).help.summary), name);
  }
  addParty(subcommand("party", "keep a party from one river to the next"));
  addVoyage(subcommand("voyage", "keep a voyage from one game night to the next"));
  addRules(subcommand("rules", "show the tables and rulings, or a house-rules template"));
  addBatch(subcommand("batch", "answer JSON requests, one a line"));
  addSchema(subcommand("schema", "print a JSON Schema, for an editor or a program"));
  addCompletion(subcommand("completion", "print tab completion for bash, zsh, fish or powershell"));
  addComplete(program.command("complete", { hidden: true }));
  return withExamples(program, [
    "ford --season spring --rain downpour Ada:+2 Bram:+1 Pip:0,small,hp=3",
    "rivermouth --tide low --bonus 12 --odds",
    "plot --help",
  ]);
}
