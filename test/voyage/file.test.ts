import { describe, expect, it } from "vitest";
import { actOnVoyage, newVoyage, parseVoyage } from "../../src/index.js";
import { textToSave } from "../../src/voyage/file.js";
import { inRepo, textOf } from "../helpers.js";

const fixture = (name) => textOf(inRepo(`test/fixtures/${name}.json`));
const start = () => newVoyage({ hexes: 90, waters: "charted", wis: 20, seed: "a" });

describe("what a save adds is read back first", () => {
  const opened = actOnVoyage(start(), { action: "sail" }).voyage;
  const noted = actOnVoyage(opened, { action: "note", text: "Calm." }).voyage;
  const withLast = (change) => ({
    ...noted,
    entries: [noted.entries[0], change(noted.entries[1])],
  });

  it("and a sound voyage is saved whole", () => {
    expect(parseVoyage(textToSave(noted, opened))).toEqual(noted);
  });

  it.each([
    [
      "an unknown action",
      (entry) => ({ ...entry, result: { ...entry.result, command: "voyage fish" } }),
    ],
    ["an unknown field", (entry) => ({ ...entry, after: { ...entry.after, rations: 3 } })],
    ["a number that JSON loses", (entry) => ({ ...entry, after: { ...entry.after, hull: NaN } })],
    ["a day out of order", (entry) => ({ ...entry, after: { ...entry.after, day: 0 } })],
  ])("so %s is never saved", (_, change) => {
    expect(() => textToSave(withLast(change), opened)).toThrow(/would not open again/);
  });
});

it.each([1, 2])("a damaged file of format %i is refused, and not half read", (format) => {
  const { entries, ...header } = JSON.parse(fixture(`voyage-format-${format}`));
  for (const damaged of [undefined, [null], [{ ...entries[0], result: {} }]]) {
    expect(() => parseVoyage(JSON.stringify({ ...header, entries: damaged }))).toThrow(/damaged/);
  }
});
