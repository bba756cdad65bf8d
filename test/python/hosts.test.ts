// These need Python 3 with numpy. Set PYTHON if that is not `python3`.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arena, exec, lines, rps, scratch } from "../rps.ts";

const PYTHON = process.env.PYTHON ?? "python3";
const bot = (convention, ...source) => `${convention}:${scratch("bot.py", lines(...source))}`;
const against = (opponent, name, ...more) =>
  arena(name, "--against", opponent, "--python", PYTHON, ...more);

test.each([
  [
    "kaggle",
    "def agent(o, c):",
    "    return (o.lastOpponentAction + 2) % c.signs if o.step else 1",
  ],
  ["kaggle", "def helper(): pass", "agent = lambda o: (o['step'] + 1) % 3"],
  ["kaggle", "import numpy", "def agent(o): return numpy.int64((o.step + 1) % 3)"],
  ["kaggle", "class A:", "    def __call__(self, o, c): return (o.reward + 1) % 3", "a = A()"],
  ["rpscontest", "n = n + 1 if input else 1", "output = 'RPS'[n % 3]"],
  ["rpscontest", "\uFEFFprint('S')\r", "output = {'': 'P', 'R': 'S', 'P': 'R', 'S': 'P'}[input]\r"],
  [
    "freecodecamp",
    "def player(prev, seen=[]):",
    "    seen.append(prev)",
    "    return 'RPS'[len(seen) % 3]",
  ],
])("a %s bot (%#) sweeps cycle in every match", (...source) => {
  const { standings, forfeits } = against("cycle", bot(...source), "--matches", 2);
  expect([forfeits, standings[0].return]).toEqual([[], 20]);
});

test.each(["import mine", "import random, mine", "mine = __import__('mine')"])(
  "%s finds a package of the virtual environment",
  (line) => {
    const venv = scratch("venv");
    const python = join(venv, "bin", "python");
    execFileSync(PYTHON, ["-m", "venv", "--without-pip", venv]);
    const packages = execFileSync(python, ["-c", "import site; print(site.getsitepackages()[0])"]);
    writeFileSync(join(`${packages}`.trim(), "mine.py"), "MOVE = 'P'");
    const name = bot("rpscontest", line, "output = mine.MOVE");
    expect(against("rock", name, "--python", python).standings[0].return).toBe(20);
  },
);

test("a Kaggle agent sees what it would there", () => {
  const agent = bot(
    "kaggle",
    "def agent(o, c):",
    "    print(o, hasattr(o, 'lastOpponentAction'), c.episodeSteps, c['tieRewardThreshold'])",
    "    return 2 if o.step < 1 else None",
    "if __name__ == '__main__': raise SystemExit",
  );
  expect(against("rock", agent).forfeits[0].stderr).toBe(
    lines(
      "{'step': 0, 'reward': 0, 'remainingOverageTime': 60} False 21 20",
      "{'step': 1, 'reward': -1, 'remainingOverageTime': 60, 'lastOpponentAction': 0} True 21 20",
    ),
  );
});

test.each([
  ["import random", "output = random.choice('RPS')"],
  ["import numpy as np", "output = 'RPS'[np.random.randint(3)]"],
  ["import random", "output = random.choice(list({'R', 'P', 'S'}))"],
])("a seed repeats the draws of: %s; %s", (...source) => {
  const name = bot("rpscontest", ...source);
  const run = (jobs) => against("cycle", name, "--rounds", 500, "--matches", 3, "--jobs", jobs);
  const report = run(1);
  const [low, high] = report.standings[0].interval;
  expect(high).toBeGreaterThan(low);
  expect(run(2)).toEqual(report);
});

test("a bot that reseeds does not fix its opponent's moves", () => {
  const victim = bot("rpscontest", "import random", "output = random.choice('RPS')");
  const cheat = bot("rpscontest", "import random", "random.seed(1)", "output = 'R'");
  const score = (opponent) => against(opponent, victim, "--rounds", 500).standings[0].return;
  expect(score(cheat)).toBe(score("rock"));
});

test.each([
  ["kaggle", "def agent(o, c): pass", /answered "None"/],
  ["kaggle", "def agent(o, c): return 3", /answered "3"/],
  ["kaggle", "def agent(o, c): return True", /answered "True"/],
  ["kaggle", "def agent(o, c): return 'R'", /answered "'R'"/],
  ["kaggle", "x = 1", /must define a function/],
  ["kaggle", "import absent", /The module absent is missing/],
  ["rpscontest", "print 'hello'", /Python 2 syntax/],
  ["rpscontest", "xrange(3)", /name is from Python 2/],
  ["rpscontest", "output = ''", /answered "''"/],
  ["rpscontest", "output = 'R'\nwhile input: pass", /did not answer within 0.5 s/],
  ["rpscontest", "exit(3)", /exited with code 3/],
  ["freecodecamp", "x = 1", /must define player/],
  ["freecodecamp", "def player(prev): return input()", /EOFError/],
])("%s: %j forfeits, and says why", (convention, source, message) => {
  const [{ reason, stderr }] = against("rock", bot(convention, source), "--timeout", 0.5).forfeits;
  expect(reason + stderr).toMatch(message);
});

test("a Python bot can be played in person, under the default Python", () => {
  const { stdout } = rps(["sudden-death", "--opponent", bot("kaggle", "agent = lambda: 2")], "1\n");
  expect(stdout).toMatch(/The computer played scissors\.\nYou won!\n$/);
});

test("the Python example is the one in the docs, and beats beat-last", () => {
  const path = "examples/second_guess.py";
  expect(readFileSync("docs/arena.md", "utf8")).toContain(readFileSync(path, "utf8"));
  expect(against("beat-last", exec(PYTHON, path)).standings[0].return).toBeGreaterThanOrEqual(18);
});
