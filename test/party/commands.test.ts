import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseParty } from "../../src/index.js";
import { changedParty } from "../../src/party/change.js";
import {
  BIN,
  errorOf,
  example,
  folder,
  installed,
  json,
  output,
  refusal,
  shoal,
  textOf,
  upTo,
  words,
} from "../helpers.js";

const PARTY = `# Ours
party:
  - name: Ada # leader
    hp: 9
    gear: [rope, rope]
  - {name: Bo, hp: -36, max-hp: 4, drowning: true}
  - {name: Cy, hp: 1, max-hp: 2, dead: true}
  - Mule:1
`;

describe("a change", () => {
  const { crossers } = parseParty(PARTY);
  const changed = (names, change) => changedParty(crossers, names, change);

  it.each([
    [["bo"], { hp: "+1" }, { hp: 1, drowning: true }],
    [["Bo"], { hp: "+9" }, { hp: 4 }],
    [["Bo"], { hp: "-2" }, { hp: -38 }],
    [["Bo"], { hp: "full", maxHp: 7, alive: true }, { hp: 7, drowning: false, dead: false }],
    [["Bo"], { dead: true }, { drowning: false, dead: true }],
    [["Ada"], { hp: "-2" }, { hp: 7, maxHp: 9 }],
    [["Ada"], { maxHp: 5, luck: -1 }, { hp: 5, maxHp: 5, luck: -1 }],
    [
      ["Ada"],
      { drop: ["ROPE"], take: ["lamp, lit"] },
      { gear: [{ name: "rope" }, { name: "lamp, lit" }] },
    ],
    [["Cy"], { alive: true, hp: "full" }, { hp: 2, dead: false }],
  ])("to %j of %j gives %j", (names, change, expected) => {
    const others = (all) => all.filter(({ name }) => name.toLowerCase() !== names[0].toLowerCase());
    const after = changed(names, change).crossers;
    expect(after.filter((one) => !others(after).includes(one))).toMatchObject([expected]);
    expect(others(after)).toEqual(others(crossers));
  });

  it("for all leaves out the dead, and names those whom it passes over", () => {
    const { crossers: after, warnings } = changed([], { all: true, hp: "full" });
    expect([after.map(({ hp }) => hp), warnings]).toEqual([
      [9, 4, 1, null],
      [expect.stringContaining("Ada and Mule")],
    ]);
  });

  it.each([
    [["Adda"], { dead: true }, 'Did you mean "Ada"'],
    [["Ada"], { drop: ["rpoe"] }, 'Did you mean "rope"'],
    [["Ada"], { drop: ["rope", "rope", "rope"] }, "so many"],
    [["Ada"], { hp: "full" }, "no maximum"],
    [["Mule"], { hp: "+1" }, "no hit points"],
    [["Cy"], { hp: "+1" }, "--alive"],
    [["Ada"], { dead: true, alive: true }, "choose one"],
    [["Ada"], { all: true, luck: 1 }, "not both"],
    [["Ada"], {}, "say what to set"],
  ])("to %j of %j is refused", (names, change, message) => {
    expect(errorOf(() => changed(names, change)).message).toContain(message);
  });
});

function table(files = { "p.yaml": PARTY }) {
  const cwd = folder(files);
  const path = (name = "p.yaml") => join(cwd, name);
  return {
    cwd,
    path,
    run: (line) => output(line, { cwd }),
    text: () => (existsSync(path()) ? textOf(path()) : null),
  };
}

const ROCKS = "ford --season fall Ada --party p.yaml --save p.yaml --roll Ada=9 --roll Ada.event=6";

it("set keeps comments and order, and takes a settled drowning out of the file", () => {
  const { run, text } = table();
  expect(run("party set p.yaml Ada Bo --alive --take lamp")).toMatch(
    /Ada +takes lamp\nBo +is alive; takes lamp/,
  );
  expect(text()).toBe(
    PARTY.replace("rope]", "rope, lamp]").replace("drowning: true", "gear: [lamp]"),
  );
});

it("a key that is merged from another entry can be turned off", () => {
  const { cwd } = table({
    "p.yaml": "- &a {name: A, dead: true}\n- {<<: *a, name: B, dead: true}",
  });
  expect(json("party set p.yaml B --alive", { cwd }).crossers.map(({ dead }) => dead)).toEqual([
    true,
    false,
  ]);
});

it("add makes a file, numbers repeated names, and refuses a typed one", () => {
  const { cwd } = table({ "o.yaml": "[Al, Al 2, {name: Ox, riders: [Al]}]" });
  json("party add p.yaml --party o.yaml", { cwd });
  const { crossers } = json("party add p.yaml Bo:1 --party o.yaml", { cwd });
  expect(crossers.map(({ name }) => name)).toEqual([
    "Al",
    "Al 2",
    "Ox",
    "Al 3",
    "Al 4",
    "Ox 2",
    "Bo",
  ]);
  expect(crossers[5].riders).toEqual(["Al 3"]);
  expect(refusal("party add p.yaml bo:2", { cwd })).toContain("already");
});

it("a generator's file is shown on one screen, and never changed", () => {
  const { cwd, run } = table({ "g.json": textOf(example("peasants.json")) });
  expect(run("party status g.json").split("\n").length).toBeLessThanOrEqual(24);
  for (const line of ["set g.json Cooper --dead", "add g.json Al"])
    expect(refusal(`party ${line}`, { cwd })).toContain("never changes");
});

describe("a save can be taken back", () => {
  it("twenty deep, byte for byte", () => {
    const original = Buffer.from(`\uFEFF${PARTY.replaceAll("\n", "\r\n")}`, "utf16le");
    const { run, path, cwd } = table({ "p.yaml": original });
    for (const n of upTo(20)) run(`party set p.yaml Ada --luck -${n}`);
    for (const _ of upTo(20)) run("party undo p.yaml");
    expect(readFileSync(path())).toEqual(original);
    expect(refusal("party undo p.yaml", { cwd })).toContain("no earlier save");
  });

  it("but not over an edit by hand", () => {
    const { run, path, cwd, text } = table();
    run(ROCKS);
    writeFileSync(path(), `${text()}# mine\n`);
    expect(refusal("party undo p.yaml", { cwd })).toContain("by hand");
    expect(refusal(`${ROCKS} --redo`, { cwd })).toContain("by hand");
  });

  it("and rolled again with Luck, taking the damage once", () => {
    const { run, cwd, text } = table();
    const { seed } = json(`${ROCKS} --roll Ada.damage=4`, { cwd });
    expect(json(`${ROCKS} --roll Ada.damage=4 --add Ada=2 --redo`, { cwd }).seed).toBe(seed);
    expect(parseParty(text()).crossers[0].hp).toBe(5);
    expect(json(`${ROCKS} --add Ada=3 --redo`, { cwd }).warnings[0]).toContain("Ada.damage=4");
    expect(text()).toBe(PARTY);
    run("party set p.yaml Ada --luck 1");
    expect(refusal(`${ROCKS} --redo`, { cwd })).toContain("no ford");
  });

  it("and one that is repeated without --redo gets a warning", () => {
    const { cwd } = table();
    const [first, second] = upTo(2).map(() => json(`${ROCKS} --seed a`, { cwd }).warnings);
    expect([first, second]).toEqual([[], [expect.stringMatching(/party undo.*--redo/)]]);
  });

  it.each([
    ["missing", (path) => rmSync(path)],
    ["cut off", (path) => writeFileSync(path, textOf(path).slice(0, 90))],
    ["garbled", (path) => writeFileSync(path, textOf(path).replace("H4sI", "AAAA"))],
    ["newer", (path) => writeFileSync(path, '{"formatVersion": 2}')],
    ["a folder", (path) => [rmSync(path), mkdirSync(path)]],
  ])("unless the history is %s, which blocks no save", (_, damage) => {
    const { run, path, cwd, text } = table();
    run("party set p.yaml Ada --luck 1");
    const saved = text();
    damage(path("p.yaml.history"));
    expect([refusal("party undo p.yaml", { cwd }), text()]).toEqual([
      expect.stringContaining("nothing can be taken back"),
      saved,
    ]);
    expect(json("party set p.yaml Ada --luck 2", { cwd }).crossers[0].luck).toBe(2);
  });

  it.skipIf(!installed("strace")).each([1, 2, 3])(
    "when a later save is killed at its rename %i",
    (nth) => {
      const { run, cwd, text, path } = table();
      run("party set p.yaml Ada --luck 1");
      const kill = `-f -o /dev/null -e trace=/^rename -e inject=/^rename:signal=KILL:error=EIO:when=${nth}`;
      spawnSync("strace", [...words(kill), process.execPath, BIN, ...words(ROCKS)], { cwd });
      rmSync(path("p.yaml.lock"), { recursive: true });
      run("party undo p.yaml");
      expect(text()).toBe(PARTY);
    },
  );
});

it("in any sequence, undo restores the bytes, --redo is undo and the same ford, and the dead roll nothing", () => {
  const FORD = "ford --season spring --party p.yaml --save p.yaml";
  const commands = fc.oneof(
    fc.nat(99).map((seed) => `${FORD} --seed ${seed}`),
    fc.constantFrom(
      "party set p.yaml --all --hp +2",
      "party set p.yaml Ada --dead",
      "party set p.yaml Cy Bo --alive",
      "party add p.yaml Di:1,hp=3",
    ),
  );
  const holds = (lines) => {
    const { cwd, run, text } = table();
    const earlier = [];
    for (const line of lines) {
      const before = text();
      const { status, stdout } = shoal(`${line} --json`, { cwd });
      if (status !== 0) {
        expect([status, text()]).toEqual([2, before]);
        continue;
      }
      earlier.push(before);
      if (!line.startsWith("ford")) continue;
      const dead = parseParty(before)
        .crossers.filter((one) => one.dead)
        .map(({ name }) => name);
      expect(JSON.parse(stdout).rolls.filter(({ id }) => dead.includes(id.split(".")[0]))).toEqual(
        [],
      );
      run(`${FORD} --redo --add Mule=9`);
      const redone = text();
      run("party undo p.yaml");
      run(`${line} --add Mule=9`);
      expect(text()).toBe(redone);
    }
    for (const before of earlier.reverse()) {
      run("party undo p.yaml");
      expect(text()).toBe(before);
    }
  };
  fc.assert(fc.property(fc.array(commands, { minLength: 3, maxLength: 6 }), holds), {
    seed: 19,
    numRuns: 4,
  });
});

it("a ford that made its file can be redone, and taken back", () => {
  const { run, text } = table({});
  const line =
    "ford --season fall Al:0,hp=9 --save p.yaml --roll 9 --roll Al.event=6 --roll Al.damage=4";
  run(line);
  run(`${line} --add 3 --redo`);
  expect(parseParty(text()).crossers[0].hp).toBe(9);
  run("party undo p.yaml");
  expect(text()).toBe(null);
});
