import type { Command } from "commander";
import { PLAYER_FIELD } from "../engine/player-view.js";
import { DICE_FIELDS } from "../engine/setup.js";
import { asKept, type Fields, optional, under } from "../input/field.js";
import { MANNER } from "../library/request.js";
import { NOTE_FIELDS } from "../voyage/actions/note.js";
import { SET_FIELDS } from "../voyage/actions/set.js";
import { WAIT_FIELDS } from "../voyage/actions/wait.js";
import { ROUTE_FIELDS } from "../voyage/route.js";
import { SIMULATE_FIELDS } from "../voyage/simulate.js";
import { VOYAGE_FIELDS } from "../voyage/start.js";
import { AT_SEA, atSea } from "./at-sea.js";
import { addFields, parted, withExamples } from "./flags.js";
import { FILE_FLAGS, FORMAT_FLAGS, fileKind, PLAY_FLAGS, type PlayFlags } from "./shared-flags.js";
import {
  doDeed,
  showChart,
  showLog,
  showSimulation,
  showStatus,
  start,
  undo,
} from "./voyage-commands.js";

const PLAIN_SHOWN = { player: MANNER.player, ...FORMAT_FLAGS };
const SHOWN = { why: MANNER.why, ...PLAIN_SHOWN };

type Action = (file: string, flags: PlayFlags, fields: object) => Promise<void>;

export function addVoyage(voyage: Command): void {
  const named = (name: string, description: string): Command =>
    voyage.command(name).description(description).argument("<file>", "the voyage's file");
  const add = (name: string, description: string, action: Action, fields: Fields): Command =>
    addFields(named(name, description), fields).action((file, all) =>
      action(file, ...parted(all, { ...FILE_FLAGS, ...SHOWN })),
    );
  const addDeed = (
    name: string,
    description: string,
    fields: Fields,
    examples: string[],
  ): Command =>
    withExamples(
      add(name, description, (...given) => doDeed(name, ...given), { ...fields, ...SHOWN }),
      examples,
    );
  const addRolling = (
    action: keyof typeof AT_SEA,
    description: string,
    examples: string[],
  ): Command => {
    const { scene, more } = AT_SEA[action];
    const { count, summary, party, rules, ...flags } = PLAY_FLAGS;

    const command = withExamples(named(action, description), examples, scene.help.note);
    return addFields(command, {
      ...more,
      ...asKept(scene.fields),
      ...DICE_FIELDS,
      ...flags,
    }).action((file, all) => {
      const [given, fields] = parted(all, PLAY_FLAGS);
      return atSea(action, file, fields, given);
    });
  };

  withExamples(
    add("new", "start a voyage in a new file", start, {
      ...VOYAGE_FIELDS,
      ...under("Voyage:", FILE_FLAGS),
      ...SHOWN,
    }),
    [
      "voyage new gull.json --hexes 12 --waters charted --wis 3 --prof 2 --map",
      "voyage new gull.json --leg coastal:2 --leg uncharted:8 --party pcs.yaml",
    ],
  );
  addRolling("sail", "sail a day, or until there is something to decide", [
    "voyage sail gull.json --days 14 --forecast",
    "voyage sail gull.json --steer --roll 14",
  ]);
  addRolling("forecast", "today's forecast", ["voyage forecast gull.json --roll 17"]);
  addDeed("wait", "let days pass in harbour or at anchor", WAIT_FIELDS, [
    "voyage wait gull.json --days 3",
  ]);
  const navigatorFrom = {
    party: {
      ...optional(fileKind, "take the navigator from this party file"),
      heading: SET_FIELDS.wis.heading,
    },
  };
  addDeed(
    "set",
    "repair or change the ship, the navigator or the waters",
    { ...SET_FIELDS, ...navigatorFrom },
    ["voyage set gull.json --hull +40 --sail-hp full", "voyage set gull.json --party party.yaml"],
  );
  addDeed("divert", "make for a new destination, or start the next passage", ROUTE_FIELDS, [
    "voyage divert gull.json --hexes 5 --bearing se",
  ]);
  addDeed("note", "write in the log", NOTE_FIELDS, [
    'voyage note gull.json "The cook is a spy" --secret',
  ])
    .argument("<text...>", NOTE_FIELDS.text.help)
    .action((file, text: string[], all) =>
      doDeed("note", file, ...parted({ ...all, text: text.join(" ") }, SHOWN)),
    );
  add("undo", "take back the last entry of the log", undo, PLAIN_SHOWN);
  add("status", "where things stand", showStatus, PLAIN_SHOWN);
  add("log", "the ship's log, as Markdown", showLog, PLAIN_SHOWN);
  withExamples(add("chart", "a hex map of the voyage, as SVG", showChart, PLAYER_FIELD), [
    "voyage chart gull.json > gull.svg",
  ]);
  add("simulate", "sail the rest many times, and save nothing", showSimulation, {
    ...SIMULATE_FIELDS,
    ...FORMAT_FLAGS,
  });

  withExamples(voyage, [
    "voyage new gull.json --hexes 12 --waters charted --wis 3 --prof 2",
    "voyage sail gull.json --days 14 --forecast",
    "voyage status gull.json --player",
  ]);
}
