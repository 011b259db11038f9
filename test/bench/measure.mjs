import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const local = (path) => fileURLToPath(new URL(path, import.meta.url));

// Extra certificates triple Node's start, which would flatter every ratio.
const { NODE_EXTRA_CA_CERTS, NODE_OPTIONS, SHOAL_PARTY, SHOAL_RULES, ...env } = process.env;

/** Runs Node as a whole process, with its output read through a pipe or else dropped. */
async function run(job) {
  const { args = job, stdout = "pipe" } = job;
  const started = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", stdout, "pipe"] });
  let stderr = "";
  child.stdout?.resume();
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return { ms: performance.now() - started, stderr };
}

/** Median milliseconds of each job. They take turns, so a busy moment slows all of them alike. */
export async function race(rounds, jobs, beforeEach = () => {}) {
  const times = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      beforeEach(name);
      times[name].push((await run(job)).ms);
    }
  }
  const median = (all) => all.sort((a, b) => a - b)[Math.floor(all.length / 2)];
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

export async function peakMegabytes(args) {
  const { stderr } = await run(["--require", local("report-memory.cjs"), ...args]);
  return (Number(stderr) * 1024) / 1e6;
}

export function report(measure, figure, target = "", met = true) {
  console.log(
    `${measure.padEnd(46)} ${figure.padEnd(22)} ${target}${met ? "" : "  MISSED"}`.trimEnd(),
  );
  if (!met) process.exitCode = 1;
}
