import { readdirSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { expect, it } from "vitest";
import { inRepo, textOf } from "./helpers.js";

/** A layer imports only from itself and from those before it. */
const LAYERS = ["tables", "src/errors", "src/limits", "src/dice", "src/"];

const HOMES = {
  commander: "src/cli/",
  chalk: "src/text/",
  seedrandom: "src/dice/seed.ts",
  "node:": "src/cli/",
};

const files = ["src", "tables"]
  .flatMap((top) => readdirSync(inRepo(top), { recursive: true }).map((path) => `${top}/${path}`))
  .filter((path) => path.endsWith(".ts"))
  .map((path) => ({ path, text: textOf(inRepo(path)) }));

const imports = files.flatMap(({ path, text }) =>
  [...text.matchAll(/(?:^(?:import|export|\}).* from |import\()"([^"]+)"/gm)].map(([, target]) => ({
    path,
    target,
  })),
);

it("imports run one way", () => {
  const layerOf = (path) =>
    path.startsWith("src/cli")
      ? LAYERS.length
      : LAYERS.findIndex((layer) => path.startsWith(layer));
  expect(files.filter(({ path }) => layerOf(path) < 0)).toEqual([]);
  const local = imports.filter(({ target }) => target.startsWith("."));
  expect(local.length).toBeGreaterThan(files.length);
  expect(
    local.filter(({ path, target }) => layerOf(join(dirname(path), target)) > layerOf(path)),
  ).toEqual([]);
});

it.each(Object.entries(HOMES))("only one place knows %s", (library, home) => {
  const users = imports.filter(({ target }) => target.startsWith(library)).map(({ path }) => path);
  expect(users.length).toBeGreaterThan(0);
  expect(users.filter((path) => !path.startsWith(home))).toEqual([]);
});

it("nothing is exported that no other file uses", () => {
  const others = [...files, { path: "build", text: textOf(inRepo("build/bundle.mjs")) }];
  const unused = files
    .filter(({ path }) => path !== "src/index.ts")
    .flatMap(({ path, text }) =>
      [...text.matchAll(/^export (?:async )?(?:function\*?|const|class|interface|type) (\w+)/gm)]
        .filter(
          ([, name]) =>
            !others.some(
              (other) => other.path !== path && new RegExp(`\\b${name}\\b`).test(other.text),
            ),
        )
        .map(([, name]) => `${path}: ${name}`),
    );
  expect(unused).toEqual([]);
});
