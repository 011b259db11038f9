// Builds the command into dist/bin. The library is tsc's output beside it, and is not bundled.
// docs/architecture.md says why each step is here.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Script } from "node:vm";
import { build } from "esbuild";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const out = resolve("dist/bin");
const common = { bundle: true, platform: "node", target: "node20", minify: true };

/** Loading the width library compiles Unicode tables, which Latin text has no need of. */
const WIDTH_ON_DEMAND = String.raw`
  export default (text) => {
    const plain = text.replace(/\x1b\[\d+m/g, "");
    return /^[ -~\xa0-\xff\u2588\u258f]*$/.test(plain) ? plain.length : require("fast-string-width").default(text);
  };`;

const widthOnDemand = {
  name: "width-on-demand",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^fast-string-width$/ }, ({ path, namespace }) =>
      namespace === "on-demand" ? undefined : { path, namespace: "on-demand" },
    );
    onLoad({ filter: /./, namespace: "on-demand" }, () => ({ contents: WIDTH_ON_DEMAND, resolveDir: "." }));
  },
};

async function bundle() {
  await build({
    ...common,
    entryPoints: ["src/cli/launch.ts"],
    outfile: join(out, "shoal.cjs"),
    banner: { js: "#!/usr/bin/env node" },
  });
  const { metafile } = await build({
    ...common,
    entryPoints: ["src/cli/main.ts"],
    outfile: join(out, "cli.cjs"),
    banner: { js: "(function (require, __filename) { const module = {};" },
    footer: { js: "return module.exports; })" },
    define: { SHOAL_VERSION: JSON.stringify(version) },
    supported: { "regexp-unicode-property-escapes": false },
    legalComments: "none",
    plugins: [widthOnDemand],
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

function saveLicences(inputs) {
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...packages].sort().map((folder) => {
    const { name, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    const text = file ? readFileSync(join(folder, file), "utf8") : `By ${author?.name ?? author}.\n`;
    return `${name} (${license})\n\n${text}`;
  });
  writeFileSync(join(out, "THIRD-PARTY-LICENSES.txt"), notices.join("\n\n"));
}

/** V8 compiles a function when it is first called, so the usual commands are run first. */
async function saveBytecode() {
  const filename = join(out, "cli.cjs");
  const script = new Script(readFileSync(filename, "utf8"), { filename });
  const { main } = script.runInThisContext()(createRequire(filename), filename);
  const scratch = mkdtempSync(join(tmpdir(), "shoal-"));
  const voyage = join(scratch, "voyage.json");
  const usual = [
    "rivermouth --spotter 4 --tide low --waves calm --seed a",
    "rivermouth --json",
    "ford --season spring --party docs/examples/party.yaml --rules docs/examples/house-rules.yaml",
    "ford --season winter --rain downpour Ada:-20,hp=3 --odds",
    "forecast",
    "voyage new FILE --hexes 12 --waters charted",
    "plot --voyage FILE",
    "plot --voyage FILE",
  ];

  delete process.env.SHOAL_PARTY;
  delete process.env.SHOAL_RULES;
  process.stdout.write = (_, done) => done();
  for (const line of usual) await main(line.split(" ").map((word) => (word === "FILE" ? voyage : word)));
  rmSync(scratch, { recursive: true });
  writeFileSync(join(out, `cli-${process.version}-${process.arch}.cache`), script.createCachedData());
}

rmSync(out, { recursive: true, force: true });
saveLicences(await bundle());
await saveBytecode();
