// The `shoal` executable. Compiling the bundle would be most of a start, so it is run from the
// bytecode that the build saved. Another version of Node finds none, and compiles as usual.
import { existsSync, readFileSync } from "node:fs";
import { Script } from "node:vm";

const filename = `${__dirname}/cli.cjs`;
const bytecode = `${__dirname}/cli-${process.version}-${process.arch}.cache`;
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;

const load = new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext();
load(require, filename).main(process.argv.slice(2));
