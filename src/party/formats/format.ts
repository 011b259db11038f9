import type { Source } from "../../input/source.js";
import type { Party } from "../party.js";

export interface PartyFormat {
  /** What the error for a file of no known format calls this one. */
  title: string;
  holds(source: Source): boolean;
  read(source: Source): Party;
}
