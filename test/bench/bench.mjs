// npm run bench [-- start|odds|streams|csv|voyages|saves ...]
import { copyFileSync, cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { newVoyage, plotVoyage } from "../../dist/src/index.js";
import { textToSave } from "../../dist/src/voyage/file.js";
import { local, peakMegabytes, race, report } from "./measure.mjs";

const scratch = mkdtempSync(join(tmpdir(), "shoal-bench-"));
function file(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

const shoal = (line, ...more) => [local("../../dist/bin/shoal.cjs"), ...line.split(" "), ...more];
const empty = [file("empty.cjs", "")];
const ms = (time) => `${time.toFixed(0)} ms`;
const perSecond = (rate) => `${(Math.round(rate / 1000) * 1000).toLocaleString("en")}/s`;

function againstEmpty(measure, time, base, most) {
  const figure = `${ms(time)}, ${(time / base).toFixed(2)}x`;
  report(measure, figure, most && `at most ${most}x`, !most || time / base <= most);
}

async function start() {
  const uncached = join(scratch, "bin");
  cpSync(local("../../dist/bin"), uncached, {
    recursive: true,
    filter: (path) => !path.endsWith(".cache"),
  });
  const times = await race(41, {
    empty,
    rivermouth: shoal("rivermouth"),
    ford: shoal("ford --season spring --party", local("../../docs/examples/party.yaml")),
    uncached: [join(uncached, "shoal.cjs"), "rivermouth"],
    droll: [local("droll.cjs"), "1"],
  });
  const { rpg } = await race(5, { rpg: [local("rpg-dice-roller.mjs"), "1"] });
  report("empty Node script", ms(times.empty));
  againstEmpty("rivermouth", times.rivermouth, times.empty, 1.8);
  againstEmpty("rivermouth, with no saved bytecode", times.uncached, times.empty);
  againstEmpty("ford --party", times.ford, times.empty, 2.2);
  againstEmpty("droll, one roll", times.droll, times.empty);
  againstEmpty("rpg-dice-roller, one roll", rpg, times.empty);
}

/** Everyone differs, and with `mounted` every fourth is an animal that carries the two before. */
function party(size, mounted) {
  const members = Array.from({ length: size }, (_, n) => ({
    name: `Crosser ${n}`,
    reflex: (n % 7) - 3,
    fortitude: (n % 5) - 2,
    luck: 3 - (n % 3),
    hp: 3 + (n % 17),
    gear: ["rope", "lamp", { name: "book", waterSensitive: true, strapped: true }],
    ...(mounted &&
      n % 4 === 3 && { size: "large", riders: [`Crosser ${n - 1}`, `Crosser ${n - 2}`] }),
  }));
  return file(`party-${size}.json`, JSON.stringify({ party: members }));
}

async function odds() {
  const twelve = shoal("ford --season winter --party", party(12, true));
  const { rolled, weighed } = await race(21, { rolled: twelve, weighed: [...twelve, "--odds"] });
  report(
    "odds for 12 in winter, over rolling them",
    ms(weighed - rolled),
    "at most 50 ms",
    weighed - rolled <= 50,
  );
  const { many } = await race(3, {
    many: shoal("ford --season winter --odds --party", party(500, false)),
  });
  report("odds for 500 in winter", ms(many), "under 3000 ms", many < 3000);
}

async function streams() {
  const counts = {
    rpg: 300_000,
    droll: 2_000_000,
    summary: 2_000_000,
    json: 500_000,
    piped: 500_000,
  };
  const times = await race(5, {
    rpg: [local("rpg-dice-roller.mjs"), String(counts.rpg)],
    droll: [local("droll.cjs"), String(counts.droll)],
    summary: shoal(`rivermouth --count ${counts.summary} --summary`),
    json: { args: shoal(`rivermouth --count ${counts.json} --json`), stdout: "ignore" },
    piped: shoal(`rivermouth --count ${counts.piped} --json`),
  });
  const rate = (name) => (counts[name] / times[name]) * 1000;
  report("rpg-dice-roller, rolls of 1d20+5", perSecond(rate("rpg")));
  report("droll, rolls of 1d20+5", perSecond(rate("droll")));
  for (const [name, least] of [
    ["summary", 11],
    ["json", 1.4],
  ]) {
    const ratio = rate(name) / rate("rpg");
    report(
      `rivermouth --count ${counts[name]} --${name}`,
      `${perSecond(rate(name))}, ${ratio.toFixed(1)}x`,
      `at least ${least}x`,
      ratio >= least,
    );
  }
  report(
    "the same, read by Node through a pipe",
    `${perSecond(rate("piped"))}, ${(rate("piped") / rate("rpg")).toFixed(1)}x`,
  );
  for (const count of [counts.json, counts.json * 10]) {
    const peak = await peakMegabytes(shoal(`rivermouth --count ${count} --json`));
    report(
      `peak memory, --count ${count} --json`,
      `${peak.toFixed(0)} MB`,
      "at most 120 MB",
      peak <= 120,
    );
  }
}

async function csv() {
  const fords = (format) => ({
    args: shoal(
      `ford --season spring --count 50000 ${format} --party`,
      local("../../docs/examples/party.yaml"),
    ),
    stdout: "ignore",
  });
  const times = await race(3, { json: fords("--json"), csv: fords("--csv") });
  const ratio = times.csv / times.json;
  report("ford --count 50000 --json", ms(times.json));
  report(
    "the same with --csv",
    `${ms(times.csv)}, ${ratio.toFixed(2)}x`,
    "at most 1.5x",
    ratio <= 1.5,
  );
}

function voyageOf(days) {
  let voyage = newVoyage({
    hexes: 10_000,
    waters: "charted",
    wis: 3,
    prof: 2,
    hull: 100_000,
    seed: "bench",
  });
  while (voyage.entries.length < days) {
    voyage = plotVoyage(voyage, { days: days - voyage.entries.length }).voyage;
  }
  return file(`voyage-${days}.json`, textToSave(voyage));
}

async function voyages() {
  const lengths = [1, 365, 1825, 3649];
  const saved = Object.fromEntries(lengths.map((days) => [days, voyageOf(days)]));
  const copy = join(scratch, "copy.json");
  const jobs = Object.fromEntries(lengths.map((days) => [days, shoal("plot --voyage", copy)]));
  const times = await race(
    21,
    { empty, ...jobs },
    (name) => saved[name] && copyFileSync(saved[name], copy),
  );
  for (const days of lengths)
    againstEmpty(
      `plot on a ${days}-day voyage`,
      times[days],
      times.empty,
      days === 365 ? 3 : undefined,
    );

  const short = file(
    "short.json",
    textToSave(newVoyage({ hexes: 12, waters: "charted", wis: 3, prof: 2, seed: "bench" })),
  );
  const { simulated } = await race(3, { simulated: shoal("voyage simulate --count 10000", short) });
  report("10,000 simulated 12-hex voyages", ms(simulated), "under 2000 ms", simulated < 2000);
}

/** A party file of the most crossers that are allowed, each with so many items. */
function largestParty(items) {
  const gear = Array.from({ length: items }, (_, n) => `      - item ${n}\n`).join("");
  const crosser = (n) => `  - name: Crosser ${n}\n    hp: 9\n    max-hp: 20\n    gear:\n${gear}`;
  return `party:\n${Array.from({ length: 500 }, (_, n) => crosser(n)).join("")}`;
}

async function saves() {
  const path = join(scratch, "saved.yaml");
  const jobs = {
    ford: shoal("ford --season spring --seed bench --party", path, "--save", path),
    set: shoal("party set --all --hp full", path),
  };
  const times = await race(3, jobs, (name) => {
    rmSync(`${path}.history`, { force: true });
    writeFileSync(path, largestParty(name === "ford" ? 200 : 5));
  });
  report(
    "ford --save, 500 crossers of 200 items",
    ms(times.ford),
    "under 5000 ms",
    times.ford < 5000,
  );
  report(
    "party set --all, 500 crossers of 5 items",
    ms(times.set),
    "under 2000 ms",
    times.set < 2000,
  );
}

const parts = { start, odds, streams, csv, voyages, saves };
const asked = process.argv.slice(2);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
try {
  for (const name of asked.length > 0 ? asked : Object.keys(parts)) await parts[name]();
} finally {
  rmSync(scratch, { recursive: true });
}
