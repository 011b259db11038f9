import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { folder, installed, output, refusal, withShoalIn } from "../helpers.js";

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
