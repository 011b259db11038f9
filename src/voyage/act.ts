import { keysOf } from "../../tables/shapes.js";
import { required } from "../input/field.js";
import { entriesOf } from "../input/kind.js";
import { completeRecord } from "../input/record.js";
import { choice } from "../input/values.js";
import { divert } from "./actions/divert.js";
import { forecastToday, type VoyageForecastOptions } from "./actions/forecast.js";
import { note } from "./actions/note.js";
import { type SailOptions, sail } from "./actions/sail.js";
import { type SetOptions, set } from "./actions/set.js";
import { wait } from "./actions/wait.js";
import type { Acted, VoyageContext } from "./context.js";
import type { RouteOptions } from "./route.js";

const ACTIONS = { sail, forecast: forecastToday, wait, set, divert, note };

export type VoyageAction =
  | ({ action: "sail"; forecast?: boolean } & SailOptions)
  | ({ action: "forecast" } & VoyageForecastOptions)
  | { action: "wait"; days?: number }
  | ({ action: "set" } & SetOptions)
  | ({ action: "divert" } & RouteOptions)
  | { action: "note"; text: string; secret?: boolean };

export type ActedBy<Asked extends VoyageAction> = ReturnType<(typeof ACTIONS)[Asked["action"]]>;

const ACTION = {
  action: required(choice("action", keysOf(ACTIONS)), "what is done"),
};

export function act(context: VoyageContext, request: object): Acted {
  const { action: named, ...options } = Object.fromEntries(entriesOf(request));
  const { action } = completeRecord(ACTION).read({ action: named });
  return ACTIONS[action](context, options);
}
