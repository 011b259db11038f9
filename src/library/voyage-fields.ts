import { RUN_FIELDS } from "../voyage/actions/sail.js";

export { NOTE_FIELDS } from "../voyage/actions/note.js";
export { SET_FIELDS } from "../voyage/actions/set.js";
export { WAIT_FIELDS } from "../voyage/actions/wait.js";
export { ROUTE_FIELDS } from "../voyage/route.js";
export { SIMULATE_FIELDS } from "../voyage/simulate.js";
export { VOYAGE_FIELDS } from "../voyage/start.js";

/** The actions that roll a scene, with the fields that each takes beside that scene's. */
export const SEA_ACTIONS = {
  sail: { scene: "plot", more: RUN_FIELDS },
  forecast: { scene: "forecast", more: {} },
} as const;

export type SeaAction = keyof typeof SEA_ACTIONS;
