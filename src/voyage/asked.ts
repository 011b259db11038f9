import { type Given, NOTHING_GIVEN } from "../dice/given.js";
import { askingForDice } from "../engine/asked-dice.js";
import { type Dialogue, type Dilemma, deciding } from "../engine/dialogue.js";
import type { AnyAnswer } from "../engine/page.js";
import { foldWord } from "../input/words.js";
import { shown } from "../scenes/index.js";
import { FORECAST_SCENE, type ForecastResult } from "../scenes/navigation/forecast-scene.js";
import { choicesText } from "../scenes/navigation/plot-odds-text.js";
import { PLOT_SCENE } from "../scenes/navigation/plot-scene.js";
import { paint } from "../text/paint.js";
import { some, words } from "../text/phrases.js";
import { forecastToday, todaysForecast } from "./actions/forecast.js";
import { forecastsNext, oddsOf, type Run, runOf, stepOf } from "./actions/sail.js";
import { nextWeather } from "./spells.js";
import { statusOf } from "./status.js";
import { frontLines } from "./text/status.js";
import type { Acted, Trip } from "./trip.js";

/** Sails a run of days by asking for the players' choices and dice. Each step is kept as it ends. */
export function* askingAtSea(trip: Trip, options: object, player: boolean): Dialogue<void, Acted> {
  let run = runOf(trip, options);
  for (let wouldStop = false; ; ) {
    const scene = forecastsNext(run) ? FORECAST_SCENE : PLOT_SCENE;
    const dilemma = scene === PLOT_SCENE ? dilemmaOf(run, wouldStop) : null;
    if (wouldStop && scene === PLOT_SCENE && dilemma === null) return;

    const { standing } = run.trip;
    const heading = `Day ${standing.day + 1}, ${words(run.orders.weather ?? nextWeather(standing))}`;
    if (run.last?.result.command !== "forecast") yield { says: [paint.bold(heading)] };
    const { stays, ...chosen } = dilemma ? yield* deciding(dilemma) : {};
    if (stays) return;

    const before = { ...run, today: { ...run.today, ...chosen } };
    const rollWith = (given: Given): AnyAnswer =>
      shown(stepOf({ ...before, given }).last.result, player);
    const next = stepOf({ ...before, given: yield* askingForDice(scene, run.given, rollWith) });
    yield { keeps: { voyage: next.trip.voyage, results: [next.last.result] } };
    const { ends, result } = next.last;
    if (ends && result.stop !== "front" && result.stop !== "tempest") return;
    wouldStop = ends || (wouldStop && result.command === "forecast");
    run = next;
  }
}

/** Where a run would have stopped without asking, stopping is the first choice. */
function dilemmaOf(run: Run, wouldStop: boolean): Dilemma | null {
  const { sails, steer } = { ...run.orders, ...run.today };
  const { choices } = oddsOf({ ...run, given: NOTHING_GIVEN });
  const open = choices.filter(({ id }) =>
    id === "steer" ? steer === undefined : sails === undefined && run.trip.standing.sails > 0,
  );
  if (open.length === 0) return null;

  const plain = some(wouldStop && "Stop here", open.every(({ id }) => id === "steer") && "Sail on");
  return {
    lines: [
      ...frontLines(statusOf(run.trip, true)),
      ...plain.map((words, at) => `${at + 1} ${words}`),
      ...choicesText(open, (words, at) => `${plain.length + at + 1} ${words}`),
    ],
    options: [
      ...plain.map((label) => ({
        words: label.toLowerCase().split(" "),
        fields: { stays: label === "Stop here" },
      })),
      ...open.map(({ id }) => {
        const word = id.replace("sails-", "");
        return {
          words: [word, foldWord(id)],
          fields: id === "steer" ? { steer: true } : { sails: word },
        };
      }),
    ],
  };
}

/** Asks for the die of today's forecast, unless it has been made. */
export function* askingForForecast(
  trip: Trip,
  options: object,
  player: boolean,
): Dialogue<void, Acted> {
  const { roll, add } = forecastToday(trip, options).results[0]?.input ?? NOTHING_GIVEN;
  const told = (given: Given): Acted<ForecastResult> =>
    forecastToday(trip, { ...options, roll: given.roll, add: given.add });
  const rollWith = (given: Given): AnyAnswer =>
    shown(told(given).results[0] as ForecastResult, player);
  const start = { ...NOTHING_GIVEN, roll, add };
  yield {
    keeps: todaysForecast(trip)
      ? forecastToday(trip, options)
      : told(yield* askingForDice(FORECAST_SCENE, start, rollWith)),
  };
}
