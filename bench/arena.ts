import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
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

function besideKaggle(name: string, bots: string[], matches: number, min: number): void {
  // In turns, because a shared machine changes speed from one minute to the next.
  const runs = [1, 2, 3, 4, 5].map(() => [kaggleSeconds(), perMatch(bots, matches)] as const);
  const times = median(runs.map(([peer, ours]) => (peer ?? Number.NaN) / ours));
  report(`arena: ms a match, ${name}`, 1000 * median(runs.map(([, ours]) => ours)));
  if (times) report(`arena: Kaggle's runner ÷ ours, ${name}`, times, { min });
  else console.log("arena: no kaggle_environments in $PYTHON, so no ratio to Kaggle's runner");
}

export function arena(): void {
  const bots = [kaggle("counter", COUNTER), kaggle("copier", COPIER)];
  besideKaggle("two Python bots", bots, 10, 5);
  const confined = () => perMatch(bots, 30, 2);
  const unconfined = () => perMatch([...bots, "--unconfined"], 30, 2);
  report("arena: confined ÷ unconfined, Python bots", ratio(confined, unconfined, 5), {
    max: 1.25,
  });
  const slow = (jobs: number) => () =>
    perMatch([kaggle("a", SLOW), kaggle("b", SLOW), "--rounds", "100"], 4, jobs);
  report("arena: one job ÷ two, slow bots", ratio(slow(1), slow(2), 3), { min: 1.6 });
  const longMatch = ["arena", "markov", "copy", "--matches", "1", "--rounds"];
  reportScaling("arena", (rounds) => cost([...longMatch, `${rounds}`]));
}

/** A saved contest of 120,000 matches: 16 bots, whose one match a pair is repeated 1,000 times. */
function largeContest(): string {
  const first = scratch("first.jsonl", "");
  const bots = Array.from({ length: 16 }, () => "random");
  node([RPS, "arena", ...bots, "--matches", "1", "--save", first]);
  const [settings = "", ...matches] = readFileSync(first, "utf8").split(/(?<=\n)/);
  const path = scratch("large.jsonl", settings.replace('"matches":1,', '"matches":1000,'));
  for (let match = 1; match <= 1000; match++)
    appendFileSync(path, matches.join("").replaceAll('"match":1,', `"match":${match},`));
  return path;
}

const PARSE_LINES = `require("readline")
  .createInterface(require("fs").createReadStream(process.argv[1]))
  .on("line", JSON.parse)`;

export function standings(): void {
  const path = largeContest();
  const timeOf = (command: string) => () => node([command, "standings", path]).seconds;
  const parsing = () => node(["-e", PARSE_LINES, path]).seconds;
  const name = "standings: 120,000 matches ÷";
  report(`${name} only parsing their lines`, ratio(timeOf(RPS), parsing, 5), { max: 2 });
  const baseline = process.env.RPS_BASELINE;
  if (baseline) report(`${name} $RPS_BASELINE`, ratio(timeOf(RPS), timeOf(baseline), 5));
}
