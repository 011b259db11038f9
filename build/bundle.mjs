// Builds the command into dist/bin. The library is tsc's output beside it, and is not bundled.
// docs/architecture.md says why each step is here.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { ON_DEMAND } from "../dist/src/cli/bundles.js";
import { standIns } from "./stand-ins.mjs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const out = resolve("dist/bin");
const common = { bundle: true, platform: "node", target: "node20", minify: true };

/** A bundle is one function, which Bundles calls. Returns the files that went into it. */
async function bundle(name, source) {
  const { metafile } = await build({
    ...common,
    ...source,
    outfile: join(out, `${name}.cjs`),
    banner: {
      js: '(function (require, __filename) { "use strict"; const module = { exports: {} }, { exports } = module;',
    },
    footer: { js: "return module.exports; })" },
    define: { SHOAL_VERSION: JSON.stringify(version) },
    supported: { "dynamic-import": false, "regexp-unicode-property-escapes": false },
    alias: { "graceful-fs": "node:fs" },
    legalComments: "none",
    plugins: [standIns],
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

function saveLicences(inputs) {
  const packages = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const notices = [...packages].sort().map((folder) => {
    const { name, license, author } = JSON.parse(
      readFileSync(join(folder, "package.json"), "utf8"),
    );
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    const text = file
      ? readFileSync(join(folder, file), "utf8")
      : `By ${author?.name ?? author}.\n`;
    return `${name} (${license})\n\n${text}`;
  });
  writeFileSync(join(out, "THIRD-PARTY-LICENSES.txt"), notices.join("\n\n"));
}

rmSync(out, { recursive: true, force: true });
await build({
  ...common,
  entryPoints: ["src/cli/launch.ts"],
  outfile: join(out, "shoal.cjs"),
  banner: { js: "#!/usr/bin/env node" },
});
chmodSync(join(out, "shoal.cjs"), 0o755);
const inputs = await Promise.all([
  bundle("main", { entryPoints: ["src/cli/main.ts"], external: Object.keys(ON_DEMAND) }),
  ...Object.entries(ON_DEMAND).map(([library, name]) => {
    const contents = `const all = require("${library}"); module.exports = all.default ?? all;`;
    return bundle(name, { stdin: { contents, resolveDir: "." } });
  }),
]);
saveLicences(inputs.flat());

// In a process of its own, so that what the commands print can be dropped.
const { SHOAL_PARTY, SHOAL_RULES, NODE_OPTIONS, ...env } = process.env;
execFileSync(process.execPath, ["build/bytecode.mjs", out], {
  env,
  stdio: ["ignore", "pipe", "inherit"],
});
