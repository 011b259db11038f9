import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Script } from "node:vm";

/** Libraries that few commands need, each in a bundle of its own so that the rest start sooner. */
export const ON_DEMAND: Record<string, string> = {
  yaml: "yaml",
  "proper-lockfile": "lock",
  "write-file-atomic": "atomic",
  "csv-stringify/sync": "csv",
  "@bomb.sh/tab/commander": "tab",
};

/**
 * Loads the build's bundles. Compiling them would be most of a start, so they run from the
 * bytecode that the build saved. Another version of Node finds none, and compiles as usual.
 */
export class Bundles {
  private readonly loaded = new Map<string, { script: Script; exports: unknown }>();

  constructor(
    private readonly folder: string,
    private readonly builtIn: (id: string) => unknown,
  ) {}

  load(name: string): unknown {
    if (this.loaded.has(name)) return this.loaded.get(name)?.exports;
    const filename = `${this.folder}/${name}.cjs`;
    const cachedData = existsSync(this.bytecode(name))
      ? readFileSync(this.bytecode(name))
      : undefined;
    const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
    const require = (id: string): unknown =>
      ON_DEMAND[id] ? this.load(ON_DEMAND[id]) : this.builtIn(id);
    const exports = script.runInThisContext()(require, filename);
    this.loaded.set(name, { script, exports });
    return exports;
  }

  /** V8 compiles a function when it is first called, so this is worth most after some use. */
  saveBytecode(): void {
    for (const [name, { script }] of this.loaded)
      writeFileSync(this.bytecode(name), script.createCachedData());
  }

  private bytecode(name: string): string {
    return `${this.folder}/${name}-${process.version}-${process.arch}.cache`;
  }
}
