// Tournaments that are interrupted, resumed and split.

import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { arena, eventually, exec, rps, scratch, start } from "./rps.ts";

const BOTS = ["random", "markov", "copy", "--matches", 4];
const linesIn = (path) => readFileSync(path, "utf8").trimEnd().split("\n");
const standings = (...args) => JSON.parse(rps(["standings", "--json", ...args]).stdout);

// Never regenerate this file: every later release must read it as it is.
test("the sample of format 1 is read", () => {
  expect(standings("test/samples/arena-1.jsonl")).toMatchObject({
    seed: 1,
    finished: true,
    standings: [
      { name: "beat-last" },
      { name: "rock", won: 2, lost: 2 },
      { name: "quitter", forfeits: 4 },
    ],
  });
});

test("each match is saved with its moves", () => {
  const path = scratch("saved.jsonl");
  arena("rock", "cycle", "--rounds", 5, "--save", path);
  const sides = [
    { score: -1, moves: "RRRRR" },
    { score: 1, moves: "RPSRP" },
  ];
  expect(linesIn(path).map((line) => JSON.parse(line))).toMatchObject([
    { format: "rps-arena", version: 1, seed: 1, rounds: 5 },
    { places: [0, 1], match: 1, sides },
  ]);
});

test.runIf(process.platform !== "win32").each(["SIGINT", "SIGTERM", "SIGKILL"])(
  "after %s the same command resumes, and ends as an unbroken run does",
  async (signal) => {
    const [path, page, gate] = [scratch("saved.jsonl"), scratch("page.html"), scratch("gate")];
    // Once three matches are saved, it keeps silent until the gate exists, so the run cannot finish.
    const script = `if [ -e "${gate}" ] || [ $(wc -l < "${path}") -lt 4 ]
      then while read line; do echo P; done
      else cat > /dev/null; fi`;
    const bots = ["adaptive", "markov", exec("sh", "-c", script)];
    const options = ["--matches", 20, "--rounds", 50, "--jobs", 2, "--timeout", 600, "--json"];
    const args = ["arena", ...bots, ...options];
    const { child, ended } = start([...args, "--save", path, "--html", page]);
    await eventually(() => expect(linesIn(path).length).toBeGreaterThan(3));
    child.kill(signal);
    const { status, stdout } = await ended;
    const { seed } = JSON.parse(linesIn(path)[0]);
    expect([status, existsSync(page)]).toEqual([signal, signal !== "SIGKILL"]);
    if (signal !== "SIGKILL")
      expect(JSON.parse(stdout)).toMatchObject({ seed, finished: false, standings: { length: 3 } });

    writeFileSync(gate, "");
    appendFileSync(path, '{"places":[0,');
    const resumed = rps([...args, "--save", path]);
    expect(resumed.stderr).toMatch(/not a whole match, skipped/);
    expect(resumed.stdout).toBe(rps([...args, "--seed", seed]).stdout);
    expect(linesIn(path)).toHaveLength(62);
  },
);

test("a saved contest keeps its ranking, unless another is asked for", () => {
  const path = scratch("saved.jsonl");
  expect(arena(...BOTS, "--rank", "points", "--draw", 5, "--save", path)).toEqual(standings(path));
  expect(standings(path, "--rank", "return")).toMatchObject({ rank: "return", draw: 5 });
});

test("shards add up to the whole, in any order, with each match counted once", () => {
  const parts = [1, 2, 3].map((part) => {
    const path = scratch("part.jsonl");
    expect(arena(...BOTS, "--shard", `${part}/3`, "--save", path)).toMatchObject({
      finished: false,
      played: 4,
    });
    return path;
  });
  const ranking = ["--rank", "points", "--draw", 3];
  expect(standings(...parts.toReversed(), parts[0], ...ranking)).toEqual(
    arena(...BOTS, ...ranking),
  );
  expect(standings(parts[0].replace("part.jsonl", "p*.jsonl"))).toMatchObject({ played: 4 });
  expect(standings(parts[0], parts[1])).toMatchObject({
    finished: false,
    played: 8,
    scheduled: 12,
  });
});

test("other settings, a changed bot and another tournament's file are refused by name", () => {
  const bot = scratch("bot.js", "export default () => ({ move: () => 1, observe() {} });");
  const [path, other] = [scratch("saved.jsonl"), scratch("other.jsonl")];
  const run = (...more) => rps(["arena", bot, "rock", ...more, "--matches", 1, "--save", path]);
  const refusal = (message) => ({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  run("--seed", 1);
  const saved = readFileSync(path, "utf8");
  expect(run("--rounds", 5)).toEqual(refusal(/--rounds was 1000, and is now 5/));
  expect(run("--seed", 2)).toEqual(refusal(/--seed was 1, and is now 2/));
  expect(run("copy")).toEqual(refusal(/the bot 'copy' was added/));
  appendFileSync(bot, "\n");
  expect(run()).toEqual(refusal(/bot\.js' has changed/));
  expect(readFileSync(path, "utf8")).toBe(saved);
  arena(...BOTS, "--save", other);
  expect(rps(["standings", path, other])).toEqual(refusal(/different tournaments: --rounds/));
});
