import type { Waters } from "../../../tables/navigation.js";
import { FILE_FIELDS } from "../../engine/setup.js";
import { asKept, optional, under } from "../../input/field.js";
import type { HitPoints } from "../../input/hit-points.js";
import { hitPoints } from "../../input/hit-points.js";
import { refuse } from "../../input/kind.js";
import { record } from "../../input/record.js";
import { NAVIGATOR, type Navigator, SHIP } from "../../party/crew.js";
import type { PartyOption } from "../../party/party.js";
import { seaWarnings, watersKind } from "../../scenes/navigation/fields.js";
import type { ActionResult, Change } from "../action-result.js";
import { type Acted, figuresOf, logAction, refuseIfSunk, type VoyageContext } from "../context.js";
import { watersAt } from "../route.js";
import { type Standing, stateOf } from "../voyage.js";

export const SET_FIELDS = {
  ...under("Ship:", {
    hull: optional(hitPoints, "the hull's hit points: 210, +40, -35 or full"),
    sailHp: optional(hitPoints, "the sails', in the same way"),
    ...asKept({ shipCon: SHIP.con, speed: SHIP.speed }),
    waters: optional(watersKind, "the waters, until she enters another leg"),
  }),
  ...under("Navigator (--no-map and so on switch one off):", asKept(NAVIGATOR)),
  party: FILE_FIELDS.party,
};

export interface SetOptions extends Partial<Navigator> {
  hull?: HitPoints;
  sailHp?: HitPoints;
  shipCon?: number;
  speed?: number;
  waters?: Waters;
  /** Its navigator is taken. */
  party?: PartyOption;
}

export function set(context: VoyageContext, options: object): Acted<ActionResult> {
  const { party, ...flags } = record(SET_FIELDS).read(options);
  if (party && Object.keys(party.navigator).length === 0)
    refuse("it has no navigator to take", "bad-value", ["party"]);
  const input = { ...party?.navigator, ...flags };
  if (Object.keys(input).length === 0)
    refuse("say what to set, such as the hull or the navigator's proficiency");
  const { standing, voyage, route } = context;
  refuseIfSunk(standing);

  const { hull, sailHp, waters, ...figures } = input;
  const warnings = seaWarnings(figures);
  const mended = (
    name: string,
    points: HitPoints | undefined,
    now: number,
    most: number,
  ): number => {
    if (points === "full") return most;
    const wanted = typeof points === "string" ? now + Number(points) : (points ?? now);
    const kept = Math.max(0, Math.min(wanted, most));
    if (kept !== wanted)
      warnings.push(`the ${name} would have ${wanted} hp, which is kept between 0 and ${most}`);
    return kept;
  };
  const after: Standing = {
    ...standing,
    ...(waters && { ...watersAt(route, standing.place, standing), waters }),
    changes: { ...standing.changes, ...figures },
    hull: mended("hull", hull, standing.hull, voyage.ship.hull),
    sails: mended("sails", sailHp, standing.sails, voyage.ship.sailHp),
  };
  after.state = stateOf(after.hull, after.place, route.destination);

  const [was, now] = [settable(context), settable({ ...context, standing: after })];
  const changes = Object.entries(now).flatMap(([name, to]) =>
    was[name] === to ? [] : { name, from: was[name] ?? to, to },
  );
  return logAction(context, "set", input, { changes, gm: null, warnings }, after);
}

function settable(context: VoyageContext): Record<string, Change["to"]> {
  const { hull, sails, waters } = context.standing;
  return { hull, sailHp: sails, waters, ...figuresOf(context) };
}
