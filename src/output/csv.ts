import { stringify } from "csv-stringify/sync";
import type { Shown } from "../engine/player-view.js";
import type { Summary, Tallied } from "../engine/tally.js";
import type { Result } from "../scenes/scenes.js";
import { printable } from "../text/safe.js";

type CsvRow = Record<string, string | number | boolean | null | undefined>;

const LIST_SEPARATOR = "; ";

/**
 * The first rows of a file come with `allText`, which holds any user's text that a row could.
 * Spreadsheets read UTF-8 only after a byte-order mark, but one trips plain scripts, so the
 * file has it only if that text is more than ASCII.
 */
export function csvText(rows: CsvRow[], allText?: unknown): string {
  return stringify(rows, {
    header: allText !== undefined,
    bom: /[^ -~]/.test(JSON.stringify(allText ?? "")),
    escape_formulas: true,
    cast: {
      string: printable,
      boolean: String,
      // A negative number is no formula.
      number: (value) => ({ value: String(value), escape_formulas: false }),
    },
  });
}

export function trialRows(trial: number, result: Shown<Result>): CsvRow[] {
  const rulings = result.rulings.join(LIST_SEPARATOR);
  const houseRules = result.houseRules.join(LIST_SEPARATOR);
  return ownColumns(result).map((own) => ({
    trial,
    seed: result.seed,
    ...own,
    rulings,
    houseRules,
  }));
}

function ownColumns(result: Shown<Result>): CsvRow[] {
  switch (result.command) {
    case "rivermouth": {
      const { conditions, dc, outcome, xp, hoursWaited, hoursAground, repairGp } = result;
      return [{ ...conditions, dc, outcome, xp, hoursWaited, hoursAground, repairGp }];
    }
    case "ford":
      return result.crossings.flatMap(({ name: crossing, members, rulings: _, ...shared }) =>
        members.map(({ name, lostItems, ruinedItems, ...own }) => ({
          dc: result.dc,
          crossing,
          name,
          ...shared,
          ...own,
          lostItems: lostItems.join(LIST_SEPARATOR),
          ruinedItems: ruinedItems.join(LIST_SEPARATOR),
        })),
      );
    case "forecast": {
      const { total, daysKnown, hexesKnown, days, fronts, gm } = result;
      const weathers = (list?: { weather: string }[]): string | undefined =>
        list?.map(({ weather }) => weather).join(LIST_SEPARATOR);
      const placed = fronts.map(({ weather, bearing, hexes }) => `${weather} ${bearing} ${hexes}`);
      return [
        {
          total,
          daysKnown,
          hexesKnown,
          weather: days[0]?.weather,
          days: weathers(days),
          fronts: placed.join(LIST_SEPARATOR),
          gmDays: weathers(gm?.days),
        },
      ];
    }
    case "plot": {
      const { day, weather, dc, outcome, hullDamage, sailDamage, miles, seasick, gm } = result;
      const hidden = {
        gmDrift: gm?.drift?.turn ?? gm?.drift?.bearing,
        gmBlownBearing: gm?.blown?.bearing,
        gmBlownHexes: gm?.blown?.hexes,
      };
      return [{ weather, dc, outcome, hullDamage, sailDamage, miles, seasick, ...hidden, day }];
    }
  }
}

export function summaryRows(summary: Shown<Summary>): CsvRow[] {
  const { seed, trials } = summary;
  const rows = (crossing: string | null, { counts, odds }: Tallied): CsvRow[] =>
    Object.entries(counts).map(([outcome, count]) => ({
      seed,
      trials,
      crossing,
      outcome,
      count,
      odds: odds?.[outcome]?.value,
    }));
  return [...rows(null, summary), ...summary.crossings.flatMap((each) => rows(each.name, each))];
}
