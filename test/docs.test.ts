import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseRules } from "../src/index.js";
import { cleanEnv, folder, inRepo, installed, output, textOf, withShoalIn } from "./helpers.js";

const pages = [
  "README.md",
  ...readdirSync(inRepo("docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const fenced = (language) => new RegExp(`(?<=\`\`\`${language}\n)[^]*?(?=\`\`\`)`, "g");
const blocks = (page, language) => textOf(inRepo(page)).match(fenced(language)) ?? [];

/** A shell in an empty folder, with `shoal` on its PATH and the examples where a clone has them. */
function shell() {
  const cwd = folder();
  symlinkSync(inRepo("docs"), join(cwd, "docs"));
  const env = withShoalIn(cwd);
  return {
    cwd,
    run: (line) => spawnSync("sh", ["-c", `(${line}) 2>&1`], { cwd, env, encoding: "utf8" }).stdout,
  };
}

describe.each(pages)("%s", (page) => {
  const text = textOf(inRepo(page));

  it.skipIf(text.includes("| jq") && !installed("jq"))(
    "shows what its commands print",
    async () => {
      const { run } = shell();
      const rerun = (block) =>
        block
          .match(/^\$ .*/gm)
          .map((line) => `${line}\n${run(line.slice(2))}`)
          .join("\n");
      await expect(text.replace(fenced("console"), rerun)).toMatchFileSnapshot(inRepo(page));
    },
  );

  it("links to files that exist", () => {
    const targets = text.match(/(?<=\]\()[^)#]+/g) ?? [];
    expect(targets.filter((target) => !existsSync(join(dirname(inRepo(page)), target)))).toEqual(
      [],
    );
  });
});

it.each(blocks("docs/library.md", "js"))(
  "library example %# prints what its comments say",
  (code) => {
    const printed = execFileSync(process.execPath, ["--input-type=module", "-e", code], {
      cwd: inRepo(""),
      env: cleanEnv,
      encoding: "utf8",
    });
    expect(printed.trimEnd().split("\n")).toEqual(code.match(/(?<= \/\/ ).*/g));
  },
);

it("the house rules in the manual can be played", () => {
  expect(parseRules(blocks("docs/files.md", "yaml")[0])).toHaveProperty(
    "weather.typhoon.roll",
    "never",
  );
});

it("the README's table of commands runs", () => {
  const { cwd } = shell();
  const lines = textOf(inRepo("README.md"))
    .match(/(?<=\| `shoal )[^`>]+(?=`)/g)
    .filter((line) => !line.includes("--ask"));
  expect(lines.length).toBeGreaterThan(5);
  for (const line of lines) expect(output(line, { cwd })).not.toBe("");
});
