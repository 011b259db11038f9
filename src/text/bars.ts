import type { Exact, Odds } from "../dice/chance.js";
import { columns, type Line } from "./layout.js";
import { paint } from "./paint.js";

const BAR_WIDTH = 30;

/** Only what is impossible reads 0%, and only what is certain 100%. */
export function percent({ exact, value }: Exact): string {
  if (exact === "0/1" || exact === "1/1") return `${value * 100}%`;
  const shown = (value * 100).toFixed(1);
  if (shown === "0.0") return "<0.1%";
  return shown === "100.0" ? ">99.9%" : `${shown}%`;
}

/** The share of a sample. */
export function share(value: number): string {
  return percent({ exact: `${value}/1`, value });
}

export function bar(filled: number): string {
  return paint.cyan("█".repeat(Math.round(filled * BAR_WIDTH)) || (filled > 0 ? "▏" : ""));
}

/** A mean to one decimal, which never passes something off as nothing. */
export function mean(value: number): string {
  return value > 0 && value < 0.05 ? "<0.1" : String(Math.round(value * 10) / 10);
}

/** A bar for each chance. */
export function oddsBars(odds: Odds<string>, label: (key: string) => string, mark: string): Line[] {
  const rows = Object.entries(odds).flatMap(([key, chance]) =>
    chance ? [[label(key), percent(chance), bar(chance.value)]] : [],
  );
  return [paint.bold(`Exact odds${mark}`), columns(rows, [1])];
}
