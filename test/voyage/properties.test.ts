import fc from "fast-check";
import { expect, it } from "vitest";
import { pageOf } from "../../src/engine/page.js";
import {
  forecastVoyage,
  newVoyage,
  parseVoyage,
  playerView,
  plotVoyage,
  undoVoyage,
  voyageStatus,
} from "../../src/index.js";
import { sceneOf } from "../../src/scenes/index.js";
import { printed } from "../../src/text/layout.js";
import { voyageText } from "../../src/voyage/file.js";
import { logText } from "../../src/voyage/log.js";
import { closingLines, daysText, statusText } from "../../src/voyage/text.js";
import { underway } from "../../src/voyage/voyage.js";
import { always, sail } from "./helpers.js";

const STORMY = {
  weather: {
    typhoon: { roll: "1-15" },
    gale: { roll: "16-40" },
    favorable: { roll: "46-95", days: "1d3" },
    storms: { roll: 41 },
    fog: { roll: 42 },
    inclement: { roll: 43 },
    calm: { roll: 44 },
    "ill-winds": { roll: 45 },
  },
};

const voyages = fc
  .record({
    seed: fc.stringMatching(/^[a-z0-9]{1,8}$/),
    wis: fc.nat(12),
    rules: fc.constantFrom({}, STORMY),
  })
  .map((options) => newVoyage({ hexes: 90, waters: "charted", hull: 9999, ...options }));

const orders = fc.array(
  fc.constantFrom(
    {},
    {},
    { helper: true },
    { sails: "down" },
    { recheck: "uncharted" },
    { roll: { plot: [1, 1] } },
    { seed: "other" },
  ),
  { minLength: 1, maxLength: 12 },
);

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 6, numRuns: 60 });

it("every forecast comes true, whatever is done aboard", () => {
  holds(voyages, orders, (start, days) => {
    let voyage = start;
    const foretold = [];
    for (const options of days) {
      const forecast = forecastVoyage(voyage, { days: 12 });
      const { days: known, gm, fronts } = forecast.result;
      foretold.push(
        ...known,
        ...gm.days,
        ...fronts.map(({ weather, hexes }) => ({ day: known[0].day + hexes, weather })),
      );
      voyage = plotVoyage(forecast.voyage, options).voyage;
    }
    const weathers = (sailed) => sailed.entries.flatMap(({ result }) => result.weather ?? []);
    const undisturbed = weathers(sail(start, ...Array(25).fill({})));
    expect(weathers(voyage)).toEqual(undisturbed.slice(0, days.length));
    for (const { day, weather } of foretold) expect(weather).toBe(undisturbed[day - 1]);
  });
});

it("weather set for one day shifts nothing after it", () => {
  holds(voyages, (start) => {
    const later = (first) =>
      sail(start, first, ...Array(9).fill({}))
        .entries.slice(1)
        .map(({ result }) => result.weather);
    expect(later({ weather: "typhoon" })).toEqual(later({}));
  });
});

it("undo and the same command give the same day", () => {
  holds(voyages, orders, (start, days) => {
    const voyage = sail(start, ...days);
    expect(sail(undoVoyage(voyage), days.at(-1))).toEqual(voyage);
    const forecast = forecastVoyage(voyage).voyage;
    expect(undoVoyage(forecast)).toEqual(voyage);
    expect(plotVoyage(forecast).results).toEqual(plotVoyage(voyage).results);
  });
});

it("several days at once equal that many single days", () => {
  holds(voyages, fc.integer({ min: 1, max: 20 }), (start, days) => {
    const { voyage, results } = plotVoyage(start, { days });
    expect(results.length).toBeLessThanOrEqual(days);
    expect(voyage).toEqual(sail(start, ...results.map(() => ({}))));
  });
});

it("a voyage survives its file", () => {
  holds(voyages, orders, (start, days) => {
    const { voyage } = forecastVoyage(sail(start, ...days));
    expect(parseVoyage(voyageText(voyage))).toEqual(voyage);
    expect(parseVoyage(voyageText(start))).toEqual(start);
  });
});

it("the players see the same of two voyages that differ only in what is hidden", () => {
  const face = fc.integer({ min: 1, max: 6 });
  const secrets = fc.record({
    seed: fc.stringMatching(/^[a-z]{1,8}$/),
    drift: face,
    blown: face,
    hexes: fc.integer({ min: 1, max: 3 }),
  });
  const seenBy = (player, { seed, ...hidden }) => {
    const open = { ship: 20, damage: [1, 1, 1, 1, 1, 1] };
    const start = newVoyage({ hexes: 30, waters: "charted", seed });
    const voyage = sail(
      forecastVoyage(start, { weather: "fog", roll: { forecast: 1 } }).voyage,
      { roll: { plot: [1, 1], drift: hidden.drift } },
      { weather: "typhoon", roll: { ...open, blown: hidden.blown, hexes: hidden.hexes } },
      { weather: "gale", stars: false, roll: { ship: 20, plot: [1, 1], blown: hidden.drift } },
    );
    const view = { trip: underway(voyage), file: "v.json", player };
    const results = voyage.entries.map(({ result }) => result);
    const seen = results.map((result) => (player ? playerView(result) : result));
    return [
      seen,
      seen.map((result) =>
        printed([...pageOf(sceneOf(result.command), result), closingLines(view)]),
      ),
      printed(daysText(seen.slice(1), view)),
      printed(statusText(view)),
      logText(voyage, "v", player),
      voyageStatus(voyage, { player }),
    ];
  };
  holds(secrets, secrets, (one, other) => {
    fc.pre(one.drift !== other.drift);
    expect(seenBy(true, one)).toEqual(seenBy(true, other));
    expect(seenBy(false, one)).not.toEqual(seenBy(false, other));
  });
});

it("the players cannot tell a typhoon's last day", () => {
  const firstDay = (days) => {
    const rules = always("typhoon", days);
    return playerView(
      plotVoyage(newVoyage({ hexes: 9, waters: "charted", seed: "a", rules })).results[0],
    );
  };
  expect(firstDay(1)).toEqual(firstDay(2));
});
