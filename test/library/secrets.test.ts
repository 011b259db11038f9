import { expect, it } from "vitest";
import { newVoyage, run, voyageChart, voyageLog, voyageStatus } from "../../src/index.js";
import { after, always, day } from "../voyage/helpers.js";

it.each([{}, { odds: true }, { count: 3, summary: true }])(
  "the players never get the encounter chart (%j)",
  (more) => {
    for (const encounters of [["a kraken"], { "1-6": "a kraken" }]) {
      const request = {
        command: "ford",
        season: "fall",
        roll: { Traveller: 20 },
        rules: { ford: { encounters } },
      };
      expect(JSON.stringify(run({ ...request, ...more, player: true, text: true }))).not.toContain(
        "kraken",
      );
    }
  },
);

it("nor a warning about a secret roll", () => {
  const request = { command: "plot", waters: "coastal", roll: { plot: 20, drift: 2 } };
  expect(
    [run(request), run({ ...request, player: true })].map(({ warnings }) => warnings.length),
  ).toEqual([1, 0]);
});

it("a lost crew's chart, status and log are the same wherever she has drifted", () => {
  const seenAfter = (drift) => {
    const voyage = after(
      newVoyage({ leg: ["coastal:1", "uncharted:8"], seed: "a", rules: always("fog", 3) }),
      { action: "forecast", roll: { forecast: 20 } },
      day({ roll: { plot: [1, 1], drift } }),
    );
    expect(voyageStatus(voyage).fronts).toHaveLength(1);
    return [voyageChart, voyageStatus, voyageLog].map((view) => view(voyage, { player: true }));
  };
  // North is into the second leg, and south is away from it.
  expect(seenAfter(1)).toEqual(seenAfter(4));
});
