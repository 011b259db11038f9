import { parse } from "node:path";
import { SCHEMA_VERSION } from "../engine/result.js";
import {
  actOnVoyage,
  simulateVoyage,
  undoVoyage,
  voyageChart,
  voyageLog,
  voyageStatus,
} from "../library/voyages.js";
import { seaWarnings } from "../scenes/navigation/fields.js";
import { jsonLine } from "../text/json.js";
import type { Page, View } from "../text/layout.js";
import type { VoyageAction } from "../voyage/act.js";
import { isActionResult } from "../voyage/action-result.js";
import { contextOf, figuresOf } from "../voyage/context.js";
import { openEntries, resultViewOf } from "../voyage/player-view.js";
import { newVoyage, type VoyageOptions } from "../voyage/start.js";
import type { VoyageStatus } from "../voyage/status.js";
import { actionPage, undoneText } from "../voyage/text/actions.js";
import { simulationText } from "../voyage/text/simulation.js";
import { closingLines, launchPage, statusPage } from "../voyage/text/status.js";
import type { Voyage } from "../voyage/voyage.js";
import { loadParty, loadRules } from "./files.js";
import { printPage } from "./output.js";
import { withProgress } from "./progress.js";
import type { PlayFlags } from "./shared-flags.js";
import { print, warn } from "./terminal.js";
import { createVoyage, loadVoyage, updateVoyage } from "./voyage-store.js";

export async function start(file: string, flags: PlayFlags, fields: object): Promise<void> {
  const options: object = {
    ...fields,
    party: await loadParty(flags),
    rules: await loadRules(flags),
  };
  const context = contextOf(newVoyage(options as VoyageOptions));
  await createVoyage(file, context.voyage);
  warn(seaWarnings(figuresOf(context)));
  return report(context.voyage, flags, (status, view) => launchPage(context, status, file, view));
}

/** One of the actions that roll nothing. */
export async function doAction(
  action: string,
  file: string,
  flags: PlayFlags,
  fields: object,
): Promise<void> {
  const request = { ...fields, ...(flags.party && { party: await loadParty(flags) }), action };
  const { voyage, results } = await updateVoyage(file, (before) =>
    actOnVoyage(before, request as VoyageAction),
  );
  warn(results.flatMap(({ warnings }) => warnings));
  const seen = results
    .map((result) => resultViewOf(result, flags.player === true))
    .filter(isActionResult);
  return report(voyage, flags, (status, view) => [
    ...seen.flatMap((done) => actionPage(done, contextOf(voyage).rules, view)),
    closingLines(status, file),
  ]);
}

export async function undo(file: string, flags: PlayFlags): Promise<void> {
  const { voyage, undone } = await updateVoyage(file, (before) => ({
    voyage: undoVoyage(before),
    undone: before.entries.slice(-1),
  }));
  return report(voyage, flags, (status) => [
    flags.player ? [] : undone.map(undoneText),
    closingLines(status, file),
  ]);
}

export function showStatus(file: string, flags: PlayFlags): Promise<void> {
  return report(loadVoyage(file), flags, (status) => statusPage(status, file));
}

export function showLog(file: string, { json, player = false }: PlayFlags): Promise<void> {
  const voyage = loadVoyage(file);
  if (!json)
    return print(voyageLog(voyage, { title: parse(file).name.trim() || undefined, player }));
  const entries = openEntries(voyage, player).map(({ result }) => resultViewOf(result, player));
  return print(jsonLine({ schemaVersion: SCHEMA_VERSION, command: "voyage", entries }));
}

export function showChart(file: string, { player = false }: PlayFlags): Promise<void> {
  return print(voyageChart(loadVoyage(file), { player }));
}

export async function showSimulation(
  file: string,
  flags: PlayFlags,
  options: object,
): Promise<void> {
  const voyage = loadVoyage(file);
  const simulation = await withProgress((onProgress) =>
    simulateVoyage(voyage, { ...options, onProgress }),
  );
  if (flags.json) return print(jsonLine(simulation));
  return printPage(
    () => [...simulationText(simulation), closingLines(voyageStatus(voyage), file)],
    flags,
  );
}

/** Prints the voyage's status as JSON, or else the command's own text. */
function report(
  voyage: Voyage,
  flags: PlayFlags,
  page: (status: VoyageStatus, view: View) => Page,
): Promise<void> {
  const status = voyageStatus(voyage, { player: flags.player });
  return flags.json ? print(jsonLine(status)) : printPage((view) => page(status, view), flags);
}
