import { does } from "../../tables/weather.js";
import { signed } from "../dice/notation.js";
import type { Shown } from "../engine/result.js";
import { houseRuleNames } from "../house-rules/names.js";
import { LIMITS } from "../limits.js";
import type { PlotResult } from "../scenes/navigation/plot-scene.js";
import { astray, damageText, endingOf, shoutEnding } from "../scenes/navigation/plot-text.js";
import { footer } from "../text/footer.js";
import { columns, type Line, type Page, wrapped } from "../text/layout.js";
import { paint } from "../text/paint.js";
import { compass, counted, hexes, some, words } from "../text/phrases.js";
import { shellWord } from "../text/safe.js";
import { trackChart } from "./chart.js";
import { distance } from "./hex.js";
import { tempestComing } from "./sail.js";
import { isOver, type Underway } from "./voyage.js";

/** A voyage as one command leaves it, and who is looking. */
export interface VoyageView {
  trip: Underway;
  file: string;
  player: boolean;
}

/** Where things stand and what can be done next, which ends every voyage command. */
export function closingLines(view: VoyageView): Line[] {
  return [...standingLines(view), ...nextLines(view)];
}

function standingLines({ trip: { voyage, standing, destination }, player }: VoyageView): Line[] {
  const { day, state, lost, hull, sails, believed, place, spell } = standing;
  const condition = `hull ${hull}/${voyage.ship.hull}, sails ${sails}/${voyage.ship.sailHp}${sails === 0 ? " (rowing)" : ""}`;
  if (state !== "sailing") return [wrapped(`${shoutEnding(state)} on day ${day}; ${condition}.`)];

  const toGo = `${hexes(distance(believed, destination))} to go`;
  const where = lost ? `lost, reckoning ${toGo}` : toGo;
  const secrets = some(
    lost && `truly ${hexes(distance(place, destination))} to go`,
    tempestComing(standing) &&
      standing.setWeather === null &&
      `a ${spell.weather} starts on day ${day + 1}`,
  );
  return [
    wrapped(`${day === 0 ? "In harbour" : `After day ${day}`}: ${where}; ${condition}.`),
    ...(player || secrets.length === 0
      ? []
      : [wrapped(`${secrets.join("; ")}.`, paint.bold("GM only: "))]),
  ];
}

function nextLines({ trip: { voyage, standing }, file, player }: VoyageView): Line[] {
  const name = shellWord(file);
  const forecastMade = voyage.entries.at(-1)?.result.command === "forecast";
  const galeAhead = !player && does(standing.setWeather ?? standing.spell.weather, "tears-sails");
  const steps = isOver(standing)
    ? [`shoal voyage log ${name}`, `shoal voyage undo ${name}`]
    : some(
        `shoal plot --voyage ${name} ${galeAhead && standing.sails > 0 ? "[--sails down] [--odds]" : "[--days N]"}`,
        !forecastMade && `shoal forecast --voyage ${name}`,
      );
  const spent = standing.state === "sailing" && isOver(standing);
  return [
    ...some(spent && `The voyage has reached the limit of ${LIMITS.days} days.`),
    ...steps.map((step, at) => `${at === 0 ? "Next:" : "  or:"} ${step}`),
  ];
}

function particulars({ trip: { voyage, standing } }: VoyageView, mark = ""): Line[] {
  const { wis, prof, con, ...traits } = voyage.navigator;
  const has = Object.entries(traits).flatMap(([trait, on]) => (on ? trait : []));
  return [
    columns([
      ["Voyage", `${hexes(voyage.hexes)} ${compass(voyage.bearing)}, in ${standing.waters} waters`],
      [
        "Navigator",
        [
          `Wisdom ${signed(wis)}`,
          `proficiency ${signed(prof)}`,
          `Con save ${signed(con)}`,
          ...has,
        ].join(", "),
      ],
      ["Ship", `${voyage.ship.speed} miles a day, Con save ${signed(voyage.ship.con)}${mark}`],
    ]),
  ];
}

export function launchText(view: VoyageView): Page {
  const { voyage, rules } = view.trip;
  const houseRules = houseRuleNames(view.trip.houseRules);
  const usual: Record<string, unknown> = rules.navigation.ship;
  const ours = Object.entries(voyage.ship).some(([figure, value]) => usual[figure] === value);
  const lines = particulars(view, ours ? "*" : "");
  const seed = view.player ? null : voyage.seed;
  return [
    lines,
    footer({ rulings: ours ? ["ship"] : [], houseRules, seed }, rules),
    closingLines(view),
  ];
}

export function statusText(view: VoyageView): Page {
  const { voyage, rules } = view.trip;
  const seed = view.player ? null : voyage.seed;
  const chart = [paint.bold("Track*"), ...trackChart(view.trip, view.player)];
  return [
    particulars(view),
    chart,
    footer({ rulings: ["voyage-track"], houseRules: [], seed }, rules),
    closingLines(view),
  ];
}

export function undoText(wasDay: boolean, view: VoyageView): Page {
  const what = `${wasDay ? "" : "the forecast for "}day ${view.trip.standing.day + 1}`;
  return [[`Took back ${what}.`], closingLines(view)];
}

/** A line a day. */
export function daysText(days: Shown<PlotResult>[], view: VoyageView): Page {
  const rows = days.map((day) => {
    const checks = day.rolls.filter(
      ({ id }) => id === "plot" || id === "recheck" || id === "stars",
    );
    const hidden = astray(day);
    const starless = endingOf(day) === "lost" && !checks.some(({ id }) => id === "stars");
    const news = some(
      day.rulings.includes("while-lost") && "began lost",
      starless && "no stars",
      day.seasick && "seasick",
      damageText(day),
      hidden && `GM: ${hidden}`,
    ).join("; ");
    return [
      `Day ${day.day}`,
      words(day.weather),
      checks
        .map(({ id, total, dc }) => `${id === "plot" ? "" : `${id} `}${total} vs ${dc}`)
        .join(", "),
      counted(day.miles, "mile"),
      `${shoutEnding(endingOf(day))}${day.rulings.length > 0 ? "*" : ""}${news ? `\n${news}` : ""}`,
    ];
  });
  const all = {
    rulings: [...new Set(days.flatMap(({ rulings }) => rulings))],
    houseRules: [...new Set(days.flatMap(({ houseRules }) => houseRules))],
    seed: days[0]?.seed ?? null,
  };
  return [[columns(rows, [3])], footer(all, view.trip.rules), closingLines(view)];
}
