// Bundles the command. The library is tsc's output, and is not bundled.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

await build({
  entryPoints: ["src/cli/main.ts"],
  outfile: "dist/shoal.cjs",
  bundle: true,
  platform: "node",
  target: "node20",
  minify: true,
  banner: { js: "#!/usr/bin/env node" },
  define: { SHOAL_VERSION: JSON.stringify(version) },
  metafile: true,
});
