import { spawnSync } from "node:child_process";
import { cost, median, node, RPS, ratio, report, reportScaling, scratch } from "./measure.ts";

/** Kaggle's runner, timed in this run if $PYTHON (or python3) has kaggle_environments. */
function kaggleSeconds(): number | undefined {
  const script = `
import time, kaggle_environments as k
def match():
    start = time.perf_counter()
    k.make("rps").run(["statistical", "copy_opponent"])
    return time.perf_counter() - start
print(sorted(match() for _ in range(3))[1])`;
  const run = spawnSync(process.env.PYTHON ?? "python3", ["-c", script], { encoding: "utf8" });
  return run.status === 0 ? Number(run.stdout.trim().split("\n").at(-1)) : undefined;
}

const COPIER = "def agent(seen, _): return seen.lastOpponentAction if seen.step else 0";
const COUNTER = `
counts = [0, 0, 0]
def agent(seen, _):
    if seen.step: counts[seen.lastOpponentAction] += 1
    return (counts.index(max(counts)) + 1) % 3`;
/** About 10 ms of thought for each move. */
const SLOW = "def agent(): return sum(range(500_000)) % 3";

const kaggle = (name: string, source: string) => `kaggle:${scratch(`${name}.py`, source)}`;

/** Seconds a match, with the whole command's start-up shared among them. */
function perMatch(bots: string[], matches: number, jobs = 1): number {
  const args = [RPS, "arena", ...bots, "--matches", `${matches}`, "--jobs", `${jobs}`];
  return node(args).seconds / matches;
}

function besideKaggle(
  name: string,
  bots: string[],
  matches: number,
  min: number,
  peer?: number,
): void {
  const seconds = median([1, 2, 3].map(() => perMatch(bots, matches)));
  report(`arena: ms a match, ${name}`, seconds * 1000);
  if (peer) report(`arena: Kaggle's runner ÷ ours, ${name}`, peer / seconds, { min });
}

export function arena(): void {
  const peer = kaggleSeconds();
  if (peer) report("arena: ms a match, Kaggle's runner", peer * 1000);
  else console.log("arena: no kaggle_environments in $PYTHON, so no ratios to Kaggle's runner");
  besideKaggle(
    "two Python bots",
    [kaggle("counter", COUNTER), kaggle("copier", COPIER)],
    10,
    5,
    peer,
  );
  besideKaggle("two built-ins", ["frequency", "copy"], 10_000, 5000, peer);
  const slow = (jobs: number) => () =>
    perMatch([kaggle("a", SLOW), kaggle("b", SLOW), "--rounds", "100"], 4, jobs);
  report("arena: one job ÷ two, slow bots", ratio(slow(1), slow(2), 3), { min: 1.6 });
  const longMatch = ["arena", "markov", "copy", "--matches", "1", "--rounds"];
  reportScaling("arena", (rounds) => cost([...longMatch, `${rounds}`]));
}
