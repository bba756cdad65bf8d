import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import manifest from "../package.json" with { type: "json" };

export const RPS = resolve(manifest.bin.rps);

const folder = mkdtempSync(join(tmpdir(), "rps-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function scratch(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

// Loading extra certificates would slow both sides of a ratio, and flatter it.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Runs Node to its end, with its output thrown away. */
export function node(args: string[], input = ""): { seconds: number; stderr: string } {
  const start = performance.now();
  const run = spawnSync(process.execPath, args, { input, env, stdio: ["pipe", "ignore", "pipe"] });
  if (run.status !== 0) throw new Error(`node ${args.join(" ")} failed: ${run.stderr}`);
  return { seconds: (performance.now() - start) / 1000, stderr: `${run.stderr}` };
}

// The kernel's own peak would include the memory of this process, which the child is forked from.
const WATCH_MEMORY = scratch(
  "watch-memory.cjs",
  `let peak = 0;
   const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
   setInterval(sample, 5).unref();
   process.on("exit", () => console.error(sample()));`,
);

/** The time and peak memory of one run of the command. */
export function cost(args: string[], input = ""): { seconds: number; bytes: number } {
  const { seconds, stderr } = node(["--require", WATCH_MEMORY, RPS, ...args], input);
  return { seconds, bytes: Number(stderr.trim().split("\n").at(-1)) };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The median of `a() / b()`, measured in turns so that both meet the same load. */
export function ratio(a: () => number, b: () => number, runs: number): number {
  return median(Array.from({ length: runs }, () => a() / b()));
}

export function report(name: string, value: number, goal?: { min?: number; max?: number }): void {
  const met = value >= (goal?.min ?? -Infinity) && value <= (goal?.max ?? Infinity);
  const bound = goal?.min === undefined ? `at most ${goal?.max}` : `at least ${goal.min}`;
  const verdict = goal ? `  ${met ? "meets" : "MISSES"} ${bound}` : "";
  console.log(`${name.padEnd(66)}${value.toFixed(2).padStart(10)}${verdict}`);
  if (!met) process.exitCode = 1;
}

/** Compares a million rounds of something with a hundred thousand. */
export function reportScaling(
  name: string,
  run: (rounds: number) => ReturnType<typeof cost>,
): void {
  const [short, long] = [run(100_000), run(1_000_000)];
  report(`${name}: time, 1,000,000 ÷ 100,000 rounds`, long.seconds / short.seconds, { max: 12 });
  // V8 enlarges its heap during a long run, up to a limit. A leak would grow tenfold.
  report(`${name}: memory, 1,000,000 ÷ 100,000 rounds`, long.bytes / short.bytes, { max: 2 });
}
