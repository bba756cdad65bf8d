import { expect, test } from "vitest";
import {
  atRandom,
  coached,
  cycling,
  looping,
  roundsUntil,
  winStayLoseShift,
} from "../../../test/pupils.ts";
import { MOVES } from "../../core/move.ts";
import { findingsLines, NUMBERING } from "./findings.ts";
import { findingsOn } from "./habits.ts";
import { SITUATIONS } from "./situations.ts";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const sum = (numbers) => numbers.reduce((a, b) => a + b);
const findingsAfter = (...args) => [...coached(...args)].at(-1).findings();
const present = (habits) => habits.findings().habits.some(({ stopped }) => !stopped);

const after = (outcome, steps) => (last) =>
  last.outcome === outcome ? last.player + steps : undefined;

test.each([
  ["You played paper", () => 1],
  ["You repeated your last move", (last, random) => last.player + Number(random.nextInt(8) === 0)],
  ["You cycled forwards", (last) => last.player + 1],
  ["You cycled backwards", (last) => last.player + 2],
  ["After a win you played the same move again", after(1, 0)],
  ["After a win you played what beats your winning move", after(1, 1)],
  ["After a win you played the move you had just beaten", after(1, 2)],
  ["After a loss you played the same move again", after(-1, 0)],
  ["After a loss you played the move that had just beaten you", after(-1, 1)],
  ["After a loss you played what would have won", after(-1, 2)],
  ["After a tie you played the same move again", after(0, 0)],
  ["After a tie you played what would have won", after(0, 1)],
  ["After a tie you played what would have lost", after(0, 2)],
  ["You copied the computer's last move", (last) => last.computer],
  ["You played what beats the computer's last move", (last) => last.computer + 1],
  ["You played what loses to the computer's last move", (last) => last.computer + 2],
])("finds, as one habit: %s", (deed, habit) => {
  const { habits } = findingsAfter([[habit, 150]]);
  expect(habits).toMatchObject([
    {
      stopped: false,
      evidence: expect.stringMatching(`^${deed}.* (8\\d|9\\d|100)% of the time`),
    },
  ]);
});

test("two habits are two findings", () => {
  const { habits } = findingsAfter([[(last) => after(1, 2)(last) ?? after(-1, 0)(last), 150]]);
  expect(habits.map(({ situation }) => situation).sort()).toEqual(["after-loss", "after-win"]);
});

test("a move that is never played is said to be, with what it costs", () => {
  const [heading, line, ...more] = findingsLines(
    findingsAfter([[(_, random) => random.nextInt(2), 200]]),
  );
  expect([heading, more]).toEqual(["Your habits now, after 200 rounds:", [NUMBERING]]);
  expect(line).toMatch(
    /^- You never played scissors \(0 of 200, in rounds 1 to 200; .* would win (4[5-9]|5\d) more rounds/,
  );
});

test("a habit in a third of the rounds costs a third", () => {
  expect(Math.abs(findingsAfter([[after(1, 0), 600]]).habits[0].cost - 33)).toBeLessThan(5);
});

test.each([1, 2, 3, 4, 5])(
  "a habit that has stopped is one finding that says so (seed %i)",
  (seed) => {
    const findings = findingsAfter(
      [
        [() => 0, 60],
        [atRandom, 40],
      ],
      seed,
    );
    expect(findings.habits).toMatchObject([{ situation: "favourite", stopped: true }]);
    expect(findingsLines(findings).slice(0, 2)).toEqual([
      "No habit stands out now, after 100 rounds.",
      "Habits that you have stopped:",
    ]);
  },
);

test("a habit that comes back is no longer stopped, and its first rounds are still named", () => {
  const findings = findingsAfter([
    [() => 0, 60],
    [atRandom, 60],
    [() => 0, 40],
  ]);
  expect(findings.habits).toMatchObject([{ situation: "favourite", stopped: false }]);
  expect(findingsLines(findings)[1]).toMatch(/also had a habit of this kind in rounds 1 to 6\d/);
});

test.each([1, 2, 3, 4, 5])("a late habit is named within 30 rounds (seed %i)", (seed) => {
  expect(
    roundsUntil(
      present,
      [
        [atRandom, 500],
        [(last) => last.player + 1, 100],
      ],
      seed,
    ),
  ).toBeLessThanOrEqual(30);
});

test("beating a pattern is no habit, and does not follow the player to the next opponent", () => {
  const patterns = [{ opponent: "rock", evidence: expect.stringContaining("You played paper") }];
  const beating = [() => 1, 30, "rock"];
  expect(findingsAfter([beating])).toMatchObject({ habits: [], patterns });
  for (const habits of coached([beating, [atRandom, 100]])) {
    if (habits.findings().rounds > 30)
      expect(habits.findings()).toMatchObject({ habits: [], patterns });
  }
});

test("a habit that lost is not praised when the next opponent rewards it", () => {
  const { habits, patterns } = findingsAfter([
    [() => 0, 30, "adaptive"],
    [() => 1, 30, "rock"],
  ]);
  expect(habits).toMatchObject([{ situation: "favourite", deed: 0, to: 30, stopped: true }]);
  expect(patterns[0].evidence).toMatch(/in rounds 3[1-9] to 60/);
});

test.each([
  [5, "Too few rounds to tell your habits (5 so far)."],
  [100, "No habit stands out from chance in 100 rounds."],
])("after %i random rounds it says so", (rounds, line) => {
  expect(findingsLines(findingsAfter([[atRandom, rounds]]))).toEqual([line]);
});

// These two facts are all that the bound on false alarms rests on.
test("the stakes sum to one, and every bet is fair", () => {
  expect(sum(SITUATIONS.map(({ stake }) => stake))).toBeCloseTo(1, 12);
  const past = { last: undefined, rounds: [], forecast: [0.2, 0.7, 0.1] };
  for (const { chances } of SITUATIONS) {
    const bySteps = MOVES.map((steps) => chances(steps, past));
    for (const belief of bySteps[0].keys())
      expect(sum(bySteps.map((each) => each[belief]))).toBeCloseTo(1, 12);
  }
});

// A habit that was ever named is still there at the end, as present, stopped or a pattern.
test("it accuses at most 5 in 100 random players", () => {
  const accused = seeds(300).filter((seed) => {
    const { habits, patterns } = findingsAfter([[atRandom, 100, "beat-last"]], seed);
    return habits.length + patterns.length > 0;
  });
  expect(accused.length).toBeLessThanOrEqual(15);
});

test.each([
  ["RPSSPR", "rock, paper, scissors, scissors, paper, rock"],
  ["RRPPSS", "rock, rock, paper, paper, scissors, scissors"],
  ["RPRS", "rock, paper, rock, scissors"],
  ["RSSPRPPS", "rock, scissors, scissors, paper, rock, paper, paper, scissors"],
])("the loop %s is named, as one habit that costs every round", (letters, lap) => {
  const moves = [...letters.repeat(10)].map((letter) => "RPS".indexOf(letter));
  const rounds = moves.map((player) => ({ player, computer: (player + 1) % 3 }));
  const evidence = expect.stringContaining(`You went round a loop: ${lap}.`);
  expect(findingsOn(rounds, "adaptive").habits).toMatchObject([{ evidence, cost: 100 }]);
});

test.each([
  ["a loop too long to name", looping("RRPSPSSRPRSPPRSSPR")],
  ["the sum of both last moves", (last) => last.player + last.computer + 1],
])("what only adaptive can read is told, with its cost: %s", (_, way) => {
  const { habits } = findingsAfter([[way, 100]]);
  expect(habits).toMatchObject([{ situation: "forecast", stopped: false }]);
  expect(habits[0].evidence).toMatch(/^You were predictable: .* would have beaten you \d+%/);
  expect(habits[0].cost).toBeGreaterThan(50);
});

test.each(["random", "adaptive"])("win-stay, lose-shift is one habit against %s", (opponent) => {
  const names = seeds(20).map((seed) =>
    findingsAfter([[winStayLoseShift, 200, opponent]], seed)
      .habits.filter(({ stopped }) => !stopped)
      .map(({ situation }) => situation),
  );
  expect(names).toEqual(names.map(() => ["win-stay-lose-shift"]));
});

test("a cycle that always loses is called a cycle to the last, and not copying", () => {
  for (const seed of seeds(30)) {
    const { habits } = findingsAfter(
      [
        [cycling, 30, "adaptive"],
        [atRandom, 50, "adaptive"],
      ],
      seed,
    );
    expect(habits).toMatchObject([{ situation: "sequence", deed: 1, stopped: true }]);
  }
});

test.each([
  [
    "never",
    (_, random) => random.nextInt(2),
    /^You played scissors under 1% .*\(1 of 30\d, .* to 301;/,
  ],
  ["always", () => 0, /^You played rock over 99% of the time .* to 301;/],
])("the round just played is counted, so the board cannot contradict '%s'", (_, way, evidence) => {
  const { habits } = findingsAfter([
    [way, 300],
    [() => 2, 1],
  ]);
  expect(habits[0].evidence).toMatch(evidence);
});

test("a habit that is on its way out is said to be", () => {
  const lines = findingsLines(
    findingsAfter([
      [() => 0, 30],
      [looping("PS"), 3],
    ]),
  );
  expect(lines[1]).toMatch(/^- You played rock .* Lately you do it less/);
});

test.each([1, 2, 3, 4, 5])("a short habit keeps its name as it stops (seed %i)", (seed) => {
  const named = new Set();
  for (const habits of coached(
    [
      [() => 0, 16, "adaptive"],
      [atRandom, 30, "adaptive"],
    ],
    seed,
  )) {
    for (const { situation } of habits.findings().habits) named.add(situation);
  }
  expect([...named]).toEqual(["favourite"]);
});

test.each([1, 2, 3, 4, 5])(
  "a change of leaning ends one habit and begins another (seed %i)",
  (seed) => {
    const { habits } = findingsAfter(
      [
        [(_, random) => random.nextInt(2), 100, "adaptive"],
        [() => 0, 50, "adaptive"],
      ],
      seed,
    );
    expect(habits).toMatchObject([
      { stopped: false, evidence: expect.stringMatching(/^You played rock (9\d|100)%/) },
      {
        stopped: true,
        evidence: expect.stringMatching(/^You (never played scissors|played scissors only)/),
      },
    ]);
    expect(Math.abs(habits[0].from - 101)).toBeLessThan(20);
  },
);

test.each(["RPSSRP", "RPSSPP", "SSRRPP"])(
  "a loop swapped for %s keeps its own rounds",
  (letters) => {
    const { habits } = findingsAfter([
      [looping("RPSSPR"), 60, "adaptive"],
      [looping(letters), 60, "adaptive"],
    ]);
    expect(habits).toMatchObject([
      { situation: "loop-6", stopped: false },
      { situation: "loop-6", stopped: true },
    ]);
    expect(habits[0].from).toBeGreaterThan(60);
    expect(habits[1].to).toBeLessThan(67);
    expect(habits[0].advice).toMatch(/^Break the loop/);
  },
);

test.each([
  ["win-stay, lose-shift", winStayLoseShift],
  ["a cycle", cycling],
])("%s is seldom told in the computer's moves", (_, way) => {
  const misnamed = seeds(40).filter((seed) =>
    findingsAfter([[way, 40, "adaptive"]], seed).habits.some(
      ({ situation }) => situation === "computer-move",
    ),
  );
  expect(misnamed.length).toBeLessThanOrEqual(6);
});
