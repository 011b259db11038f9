import type { Rulebook } from "../../tables/rulebook.js";
import { does } from "../../tables/weather.js";
import type { Given } from "../dice/given.js";
import { type Ledger, ledgerOf, spareWarnings } from "../dice/ledger.js";
import { readGiven } from "../engine/given-dice.js";
import type { Ruled } from "../engine/result.js";
import { roller } from "../engine/roll.js";
import { DICE_FIELDS, type Setup, type TableOptions } from "../engine/setup.js";
import { weigh } from "../engine/weigh.js";
import { FieldError } from "../errors.js";
import { withoutEach } from "../house-rules/names.js";
import { field } from "../input/field.js";
import { record } from "../input/record.js";
import { integer } from "../input/values.js";
import { LIMITS } from "../limits.js";
import { PLOT_FIELDS, type PlotRequest } from "../scenes/navigation/fields.js";
import { plotChances } from "../scenes/navigation/plot-odds.js";
import { PLOT_SCENE, type PlotOdds, type PlotResult } from "../scenes/navigation/plot-scene.js";
import { PLOT_ROLLS } from "../scenes/navigation/rolls.js";
import { eveningOf, type Morning, morningOf, type Orders, sailDay, standingOrders } from "./day.js";
import {
  isOver,
  refuseIfOver,
  type Standing,
  spellFrom,
  type Underway,
  underway,
  type Voyage,
} from "./voyage.js";

export interface SailOptions extends Orders, Omit<TableOptions, "rules"> {
  /** The most days to sail; 1 if left out. */
  days?: number;
}

interface Sailed {
  voyage: Voyage;
  results: PlotResult[];
}

const sailFields = record({
  ...PLOT_FIELDS,
  days: field(integer(1, LIMITS.days), 1, "the most days to sail"),
  ...DICE_FIELDS,
});

/** Sails up to `days` days, stopping early wherever the players have something to decide. */
export function plotVoyage(voyage: Voyage, options: SailOptions = {}): Sailed {
  const trip = underway(voyage);
  const { days = 1, seed = voyage.seed, roll, add, lost, ...orders } = sailFields.read(options);
  refuseIfOver(trip.standing);

  const usual = standingOrders(trip);
  const alternatives = withoutEach(trip.houseRules);
  const entries: { result: PlotResult; after: Standing }[] = [];
  let faces = readGiven({ roll, add }, () => PLOT_ROLLS, trip.rules);
  let { standing } = trip;
  for (let stop = false; !stop; ) {
    const todays = entries.length === 0 && lost !== undefined ? { ...orders, lost } : orders;
    const morning = morningOf(standing, usual, todays, trip.destination);
    let { used, spare } = ledgerOf(faces, new Map());
    const rolled = rollDay(morning, setupOf(morning, trip, seed, faces), (ledger) => {
      ({ used, spare } = ledger);
    });
    const ofWeather = alternatives.filter(({ rules }) =>
      startsOtherwise(morning, voyage.seed, rules),
    );

    standing = eveningOf(morning, rolled, trip, voyage.seed);
    faces = spare;
    stop = entries.length + 1 === days || wantsThePlayers(standing, orders);
    const result = {
      ...rolled,
      day: standing.day,
      state: standing.state,
      houseRules: [...new Set([...ofWeather.map(({ name }) => name), ...rolled.houseRules])],
      warnings: stop ? spareWarnings(spare) : [],
      input: { ...rolled.input, ...used },
    };
    entries.push({ result, after: standing });
  }
  return {
    voyage: { ...voyage, entries: [...voyage.entries, ...entries] },
    results: entries.map(({ result }) => result),
  };
}

/** The odds of the next day. */
export function plotVoyageOdds(voyage: Voyage, options: SailOptions = {}): PlotOdds {
  const trip = underway(voyage);
  const { days: _, seed = null, roll, add, ...orders } = sailFields.read(options);
  refuseIfOver(trip.standing);
  const morning = morningOf(trip.standing, standingOrders(trip), orders, trip.destination);
  const faces = readGiven({ roll, add }, () => PLOT_ROLLS, trip.rules);
  return weigh(
    setupOf(morning, trip, seed, faces),
    (request, rules, exact) => withOwnShip(plotChances(request, rules, exact, morning.carryover)),
    PLOT_SCENE.settings,
  );
}

/** Whether a spell starts this morning that other rules would have made different. */
function startsOtherwise(
  { standing: { spell, day }, replaced }: Morning,
  seed: string,
  rules: Rulebook,
): boolean {
  if (replaced || spell.firstDay !== day + 1) return false;
  const other = spellFrom(spell.firstDay, seed, rules);
  return other.weather !== spell.weather || other.lastDay !== spell.lastDay;
}

/** Whether a gale or typhoon begins on the next day. */
export function tempestComing({ spell, day }: Standing): boolean {
  return spell.firstDay === day + 1 && does(spell.weather, "blows");
}

function wantsThePlayers(standing: Standing, { weather }: Orders): boolean {
  const tempest = weather === undefined ? tempestComing(standing) : does(weather, "blows");
  return isOver(standing) || standing.lost || tempest;
}

function setupOf(
  { request }: Morning,
  { houseRules, rules }: Underway,
  seed: string | null,
  roll: Given,
): Setup<"plot", PlotRequest> {
  return { command: "plot", request, seed, given: roll, houseRules, rules, warnings: [] };
}

function rollDay(
  morning: Morning,
  setup: Setup<"plot", PlotRequest>,
  account: (ledger: Ledger) => void,
): PlotResult {
  try {
    return roller(setup, (_, rules, dice) => withOwnShip(sailDay(morning, rules, dice)), account)();
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    // The day's weather, which the GM may not have seen, decides how many dice a roll takes.
    const when = `on day ${morning.standing.day + 1} (${morning.request.weather})`;
    throw new FieldError(error.code, error.paths, `${when}, ${error.problem}`);
  }
}

/** A voyage's ship was settled when it began, so ruling ship decides nothing on later days. */
function withOwnShip<Facts extends Ruled>(facts: Facts): Facts {
  return { ...facts, rulings: facts.rulings.filter((id) => id !== "ship") };
}
