import { Command } from "commander";
import { printable } from "../text/safe.js";
import { addBatch } from "./batch.js";
import { withExamples } from "./flags.js";
import { addFord } from "./ford.js";
import { addForecast } from "./forecast.js";
import { addPlot } from "./plot.js";
import { addRiverMouth } from "./rivermouth.js";
import { addRules } from "./rules.js";
import { chooseColour, print } from "./terminal.js";
import { addVoyage } from "./voyage.js";

/** The build fills this in from package.json. */
declare const SHOAL_VERSION: string;

const SUBCOMMANDS: [name: string, description: string, define: (command: Command) => void][] = [
  ["rivermouth", "cross a river mouth under sail (Pathfinder 1e / 3.5)", addRiverMouth],
  ["ford", "ford a river (Dungeon Crawl Classics)", addFord],
  ["forecast", "roll the weather, and what the navigator foresees (D&D 5e)", addForecast],
  ["plot", "plot a course and sail a day (D&D 5e)", addPlot],
  ["voyage", "keep a voyage from one game night to the next", addVoyage],
  ["rules", "show the tables and rulings, or a house-rules template", addRules],
  ["batch", "answer JSON requests, one a line", addBatch],
];

/** Defining flags takes time at every start, so `only` leaves the other subcommands out. */
export function buildProgram(only?: string): Command {
  const program = new Command("shoal")
    .description("Resolves river mouths, fords and sea voyages for tabletop games.")
    .version(SHOAL_VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .configureHelp({
      subcommandTerm: (command) => command.name(),
      optionDescription: ({ description }) => description,
      argumentDescription: ({ description }) => description,
    })
    .configureOutput({
      writeOut: print,
      writeErr: (text) => console.error("%s", text.trimEnd()),
      outputError: (message, write) => {
        const lines = message
          .replace(/^error:/, "shoal:")
          .trimEnd()
          .split("\n");
        write(`${lines.map(printable).join("\n")}\n`);
      },
    })
    .hook("preAction", (_, command) => chooseColour(command.opts().color !== false));

  const wanted = SUBCOMMANDS.filter(([name]) => name === only);
  for (const [name, description, define] of wanted.length > 0 ? wanted : SUBCOMMANDS) {
    define(program.command(name).description(description));
  }
  return withExamples(program, [
    "ford --season spring --rain downpour Ada:+2 Bram:+1 Pip:0,small,hp=3",
    "rivermouth --tide low --bonus 12 --odds",
    "plot --help",
  ]);
}
