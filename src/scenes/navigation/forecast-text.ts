import type { Rulebook } from "../../../tables/rulebook.js";
import type { Weather } from "../../../tables/weather.js";
import type { Roll } from "../../dice/dice.js";
import type { Shown } from "../../engine/player-view.js";
import { footer, star } from "../../text/footer.js";
import { columns, page, wrapped } from "../../text/layout.js";
import { paint } from "../../text/paint.js";
import { compass, counted, filled, hexes, some, words } from "../../text/phrases.js";
import { aside, rollRow, TOTALS } from "../../text/rolls.js";
import type { ForecastResult } from "../scenes.js";
import type { DayWeather, Front } from "./forecast-rule.js";

export function forecastText(
  result: Shown<ForecastResult>,
  rules: Rulebook,
  closing: string[] = [],
): string {
  const check = result.rolls
    .filter(({ id }) => id === "forecast")
    .map((roll) => rollRow(paint.bold("Forecast"), roll, `${reach(result)}*`));
  const known = runsOf(result.days).map(({ days, weather }, at) => [
    days + (at === 0 ? star(result, "weather-spells") : ""),
    paint.bold(words(weather).toUpperCase()),
    effectOf(weather, rules),
  ]);
  const fronts = result.fronts.flatMap((front) => wrapped(`${frontText(front)}*`, "Coming: "));
  const truth = result.gm && [
    paint.bold("GM only: the true weather"),
    ...columns(runsOf(result.gm.days).map(({ days, weather }) => [days, words(weather)])),
    ...weatherDice(result.rolls),
  ];
  return page(
    columns(check, TOTALS),
    columns(known),
    fronts,
    truth ?? [],
    footer(result, rules),
    closing,
  );
}

export function reach({ daysKnown, hexesKnown }: Shown<ForecastResult>): string {
  const days = daysKnown === 0 ? "knows only today" : `knows ${counted(daysKnown, "day")} ahead`;
  return hexesKnown === 0 ? days : `${days}, out to ${hexes(hexesKnown)}`;
}

export function frontText({ weather, bearing, hexes: away, miles }: Front): string {
  return `${words(weather)} from the ${compass(bearing)}, ${hexes(away)} (${miles} miles) off`;
}

export function effectOf(weather: Weather, rules: Rulebook): string {
  const row = rules.weather[weather];
  return some(filled(row.text, row), row.sight !== "clear" && `Sight: ${row.sight}.`).join(" ");
}

/** Days of the same weather in a row, such as "Days 2-4". */
export function runsOf(days: DayWeather[]): { days: string; weather: Weather }[] {
  const starts = days.filter(({ weather }, at) => weather !== days[at - 1]?.weather);
  return starts.map(({ day, weather }, at) => {
    const last = (starts[at + 1]?.day ?? (days.at(-1)?.day ?? day) + 1) - 1;
    return { days: last === day ? `Day ${day}` : `Days ${day}-${last}`, weather };
  });
}

function weatherDice(rolls: Roll[]): string[] {
  const dice = rolls
    .filter(({ id }) => id === "weather" || id === "days")
    .map((roll) => paint.dim(roll.id) + aside(roll));
  return dice.length === 0 ? [] : wrapped(dice.join(", "), "Rolled: ");
}
