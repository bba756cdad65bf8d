// These need Python 3 with numpy, and Python 2.7. PYTHON and PYTHON2 name them.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arena, exec, folderOf, lines, rps, scratch } from "../rps.ts";

const PYTHON = process.env.PYTHON ?? "python3";
const PYTHON2 = process.env.PYTHON2 ?? "python2";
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

test.each(["import mine", "import random, mine", "mine = __import__('mi' + 'ne')"])(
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
    "import json",
    "def agent(o, c):",
    "    print(json.dumps([o, c]))",
    "    return 2 if o.step < 1 else 3",
    "if __name__ == '__main__': raise SystemExit",
  );
  const seen = against("rock", agent)
    .forfeits[0].stderr.trim()
    .split("\n", 2)
    .map((line) => JSON.parse(line));
  const configuration = {
    episodeSteps: 21,
    actTimeout: 1,
    runTimeout: 1200,
    signs: 3,
    tieRewardThreshold: 20,
    agentTimeout: 60,
    __raw_path__: expect.stringMatching(/bot\.py$/),
  };
  expect(seen).toEqual([
    [{ step: 0, reward: 0, remainingOverageTime: 60 }, configuration],
    [{ step: 1, reward: -1, remainingOverageTime: 60, lastOpponentAction: 0 }, configuration],
  ]);
});

test.each([
  ["kaggle", "def agent(o, c): return 1 if o.step > 2 else None"],
  ["freecodecamp", "def player(prev, n=[]): n.append(1); return 'P' if len(n) > 3 else ''"],
])("a %s bot's non-moves are played on from, and counted", (convention, source) => {
  const { standings, notes } = against("rock", bot(convention, source));
  expect(standings).toMatchObject([{ return: 17, nonMoves: 3, forfeits: 0 }]);
  expect(notes).toEqual([expect.stringContaining("no move in 3 rounds")]);
});

test("a slow Kaggle move draws on the bank, unless --timeout is given", () => {
  const agent = bot(
    "kaggle",
    "import time",
    "def agent(o, c):",
    "    if o.step == 1: time.sleep(2.2)",
    "    return 1 if o.remainingOverageTime < 59 else 0",
  );
  expect(against("rock", agent).standings).toMatchObject([{ return: 18, slowMoves: 1 }]);
  expect(against("rock", agent, "--timeout", 1).forfeits).toMatchObject([{ round: 2 }]);
});

test("get_score imports without Kaggle's package", () => {
  const source = [
    "from kaggle_environments.envs.rps.utils import get_score",
    "def agent(o): return max(range(3), key=lambda m: get_score(m, 0))",
  ];
  expect(against("rock", bot("kaggle", ...source)).standings[0].return).toBe(20);
});

test("a last callable that is not the agent is named, and a function can be picked", () => {
  const name = bot("kaggle", "def agent(obs): return 1", "def helper(obs): return 2");
  expect(against("rock", name)).toMatchObject({
    standings: [{ return: -20 }],
    notes: [expect.stringMatching(/last callable, helper/)],
  });
  expect(against("rock", `${name}:agent`)).toMatchObject({
    standings: [{ name: "agent", return: 20 }],
    notes: [],
  });
});

test("bare files are known by their conventions, and Python 2 plays beside Python 3", () => {
  const folder = folderOf({
    "old.py": "# caf\u00e9\nprint 'hello'\noutput = u'RPS'[3 / 2] if input else 'P'",
    "agent.py":
      "def act(observation, configuration):\n    output = int(f'{3 // 2}')\n    return output",
    "RPS.py":
      "def player(prev_play):\n    return 'P'\ndef abbey(prev_opponent_play):\n    return 'S'",
  });
  const { standings, notes } = arena(
    folder,
    join(folder, "RPS.py:abbey"),
    "--against",
    "rock",
    "--python",
    PYTHON,
    "--python2",
    PYTHON2,
  );
  expect(standings.map((row) => `${row.name} ${row.return}`)).toEqual([
    "RPS 20",
    "agent 20",
    "old 20",
    "abbey -20",
  ]);
  expect(notes).toEqual([]);
});

test("under Python 2 a seed repeats the draws, and a failure is the bot's own", () => {
  const run = (source) =>
    against("cycle", bot("rpscontest", source), "--python2", PYTHON2, "--rounds", 300).standings;
  const [first, second] = [1, 2].map(
    () => run("import random; output = random.choice('RPS')")[0].return,
  );
  expect(first).toBe(second);
  const [forfeit] = against("rock", bot("rpscontest", "1 / 0"), "--python2", PYTHON2).forfeits;
  expect(forfeit).toMatchObject({
    reason: "exited with code 1",
    stderr: expect.stringContaining("ZeroDivisionError"),
  });
});

test.each([
  ["import random", "output = random.choice('RPS')"],
  ["import numpy as np", "output = 'RPS'[np.random.randint(3)]"],
  ["import numpy as np", "output = 'RPS'[np.random.default_rng().integers(3)]"],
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
  ["kaggle", "def agent(o, c): return 3", /answered "3"/],
  ["kaggle", "def agent(o, c): return True", /answered "True"/],
  ["kaggle", "def agent(o, c): return 'R'", /answered "'R'"/],
  ["kaggle", "x = 1", /must define a function/],
  ["kaggle", "import absent", /No module named 'absent'. If it is a package, install it/],
  ["rpscontest", "print 'hello'", /--python2.*SyntaxError/s],
  ["rpscontest", "xrange(3)", /--python2.*NameError/s],
  ["rpscontest", "output = ''", /answered "''"/],
  ["rpscontest", "output = 'R'\nwhile input: pass", /did not answer within 0.5 s/, 0.5],
  ["rpscontest", "exit(3)", /exited with code 3/],
  ["freecodecamp", "x = 1", /must define player/],
  ["freecodecamp", "def player(prev): return input()", /EOFError/],
])("%s: %j forfeits, and says why", (convention, source, message, timeout = 60) => {
  const [{ reason, stderr }] = against(
    "rock",
    bot(convention, source),
    "--timeout",
    timeout,
  ).forfeits;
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
