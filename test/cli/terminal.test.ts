import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { describe, expect, it } from "vitest";
import {
  BIN,
  cleanEnv,
  folder,
  installed,
  json,
  output,
  refusal,
  withShoalIn,
} from "../helpers.js";

/** Runs the command at a real terminal, typing the next answer at each prompt. */
async function atTerminal(line, answers, cwd = folder()) {
  const command = `"${process.execPath}" "${BIN}" ${line}`;
  const child = spawn("script", ["-qec", command, "/dev/null"], { cwd, env: cleanEnv });
  let screen = "";
  let answered = 0;
  child.stdout.on("data", (text) => {
    screen += text;
    if (screen.split(/d20s?: /).length - 1 > answered)
      child.stdin.write(answers[answered++] ?? "\u0004");
  });
  const [status] = await once(child, "close");
  return { status, screen, result: JSON.parse(/\{"schemaVersion.*\}/.exec(screen)?.[0] ?? "null") };
}

// util-linux's script provides the terminal.
describe.skipIf(!installed("script"))("--ask", () => {
  it("asks who rolls, asks again after a bad answer, and follows the story", async () => {
    const line =
      "rivermouth --tide high --waves heavy --light day --bonus 3 --spotter 1 --ask --json";
    const { screen, result } = await atTerminal(line, ["21\r", "lots\r", "9\r", "2\r", "12\r"]);
    expect(screen).toContain("Spotter, Aid Another (+1 vs DC 10) d20:");
    expect(screen).toContain("Helm, sailing check (+5 vs DC 25) d20:");
    expect(result).toMatchObject({
      outcome: "swamped",
      input: { roll: { spotter: [9], helm: [2], recover: [12] } },
    });
  });

  it("lets the seed roll at Enter, and skips what --roll gave", async () => {
    const { result } = await atTerminal(
      "ford --season fall A:20 B:20 --roll A=3 --seed x --ask --json",
      ["\r"],
    );
    expect(result).toEqual(json("ford --season fall A:20 B:20 --roll A=3 --seed x"));
  });

  it("asks for both dice of each day of a voyage, and saves nothing if cut short", async () => {
    const cwd = folder();
    output("voyage new v.json --hexes 9 --waters charted --helper --seed gull", { cwd });
    for (const key of ["\u0004", "\u0003"]) {
      expect(
        (await atTerminal("plot --voyage v.json --days 2 --ask", ["17 4\r", key], cwd)).status,
      ).not.toBe(0);
    }
    expect(json("voyage status v.json", { cwd }).day).toBe(0);

    const { screen } = await atTerminal(
      "plot --voyage v.json --days 2 --ask",
      ["17\r", "17 4\r", "3,19\r"],
      cwd,
    );
    expect(screen).toContain("Give both faces");
    expect(json("voyage log v.json", { cwd }).entries.map(({ rolls }) => rolls[0].faces)).toEqual([
      [17, 4],
      [3, 19],
    ]);
  });
});

describe("completion", () => {
  const offered = (...typed) =>
    output(["complete", "--", ...typed])
      .split("\n")
      .map((line) => line.split("\t")[0]);

  it.each(["bash", "zsh", "fish"])("has a script for %s", (shell) => {
    expect(output(`completion ${shell}`)).toContain("shoal complete --");
  });

  it("refuses another shell", () => expect(refusal("completion tcsh")).toContain("fish"));

  it("offers commands, flags and choices", () => {
    expect(offered("fo")).toEqual(expect.arrayContaining(["ford", "forecast"]));
    expect(offered("voyage", "s")).toEqual(expect.arrayContaining(["status", "simulate"]));
    expect(offered("ford", "--sea")).toContain("--season");
    expect(offered("ford", "--season", "s")).toEqual(expect.arrayContaining(["spring", "summer"]));
  });

  it.skipIf(!installed("fish"))("completes choices and file names in fish", () => {
    const cwd = folder({ "gull.json": "" });
    const script =
      'shoal completion fish | source; complete -C "shoal plot --waters un"; complete -C "shoal plot --voyage gu"; complete -C "shoal ford --party=gu"';
    const { stdout } = spawnSync("fish", ["-c", script], {
      cwd,
      encoding: "utf8",
      env: withShoalIn(cwd),
    });
    expect(stdout.split(/\s+/)).toEqual(
      expect.arrayContaining(["uncharted", "gull.json", "--party=gull.json"]),
    );
  });
});
