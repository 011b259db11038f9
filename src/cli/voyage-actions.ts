import { parse } from "node:path";
import { SCHEMA_VERSION } from "../engine/result.js";
import { shown } from "../scenes/index.js";
import { jsonLine } from "../text/json.js";
import { type Page, printed } from "../text/layout.js";
import { logText } from "../voyage/log.js";
import { simulateVoyage } from "../voyage/simulate.js";
import { simulationText } from "../voyage/simulation-text.js";
import { newVoyage, type VoyageOptions } from "../voyage/start.js";
import { voyageStatus } from "../voyage/status.js";
import { closingLines, launchText, statusText, undoText, type VoyageView } from "../voyage/text.js";
import { underway, undoVoyage, type Voyage } from "../voyage/voyage.js";
import { loadParty, loadRules } from "./files.js";
import { withProgress } from "./progress.js";
import type { PlayFlags } from "./shared-flags.js";
import { print, viewFor } from "./terminal.js";
import { createVoyage, loadVoyage, updateVoyage } from "./voyage-store.js";

type Flags = PlayFlags;

/** Prints the voyage's status as JSON, or else the command's own text. */
function report(
  voyage: Voyage,
  file: string,
  { json, player = false, color }: Flags,
  text: (view: VoyageView) => Page,
): Promise<void> {
  return print(
    json
      ? jsonLine(voyageStatus(voyage, { player }))
      : printed(text({ trip: underway(voyage), file, player }), viewFor({ color })),
  );
}

export async function start(file: string, flags: Flags, fields: object): Promise<void> {
  const options: object = {
    ...fields,
    party: await loadParty(flags),
    rules: await loadRules(flags),
  };
  const voyage = newVoyage(options as VoyageOptions);
  await createVoyage(file, voyage);
  return report(voyage, file, flags, launchText);
}

export function status(file: string, flags: Flags): Promise<void> {
  return report(loadVoyage(file), file, flags, statusText);
}

export function log(file: string, { json, player = false }: Flags): Promise<void> {
  const voyage = loadVoyage(file);
  if (!json) return print(logText(voyage, parse(file).name, player));
  const entries = voyage.entries.map(({ result }) => shown(result, player));
  return print(jsonLine({ schemaVersion: SCHEMA_VERSION, command: "voyage", entries }));
}

export async function undo(file: string, flags: Flags): Promise<void> {
  const { voyage, undone } = await updateVoyage(file, (before) => ({
    voyage: undoVoyage(before),
    undone: before.entries.at(-1)?.result.command,
  }));
  return report(voyage, file, flags, (view) => undoText(undone === "plot", view));
}

export async function simulate(
  file: string,
  { json, color }: Flags,
  options: object,
): Promise<void> {
  const voyage = loadVoyage(file);
  const simulation = await withProgress((onProgress) =>
    simulateVoyage(voyage, { ...options, onProgress }),
  );
  const closing = closingLines({ trip: underway(voyage), file, player: false });
  return print(
    json
      ? jsonLine(simulation)
      : printed([...simulationText(simulation), closing], viewFor({ color })),
  );
}
