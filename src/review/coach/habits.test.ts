import { expect, test } from "vitest";
import { coached, roundsUntil } from "../../../test/pupils.ts";
import { findingsLines } from "./findings.ts";

const atRandom = () => undefined;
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
  const { habits } = findingsAfter([[(last) => after(1, 0)(last) ?? after(-1, 1)(last), 150]]);
  expect(habits.map(({ situation }) => situation).sort()).toEqual(["after-loss", "after-win"]);
});

test("a move that is never played is said to be, with what it costs", () => {
  const [heading, line, ...more] = findingsLines(
    findingsAfter([[(_, random) => random.nextInt(2), 200]]),
  );
  expect([heading, more]).toEqual(["Your habits now, after 200 rounds:", []]);
  expect(line).toMatch(
    /^- You never played scissors \(0 of 200, in rounds 1 to 200; .* would beat you by (4[5-9]|5\d)\./,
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

test("a habit that comes back is no longer stopped", () => {
  const { habits } = findingsAfter([
    [() => 0, 60],
    [atRandom, 60],
    [() => 0, 40],
  ]);
  expect(habits).toMatchObject([{ situation: "favourite", stopped: false }]);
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

test.each([
  [5, "Too few rounds to tell your habits (5 so far)."],
  [100, "No habit stands out from chance in 100 rounds."],
])("after %i random rounds it says so", (rounds, line) => {
  expect(findingsLines(findingsAfter([[atRandom, rounds]]))).toEqual([line]);
});

// A habit that was ever named is still there at the end, as present, stopped or a pattern.
test.each(["random", "beat-last"])(
  "against %s, it accuses at most 5 in 100 random players",
  (opponent) => {
    const accused = Array.from({ length: 1000 }, (_, seed) => {
      const { habits, patterns } = findingsAfter([[atRandom, 1000, opponent]], seed);
      return habits.length + patterns.length > 0;
    });
    expect(accused.filter(Boolean).length).toBeLessThanOrEqual(50);
  },
);

test("a cycle that always loses is called a cycle, and not a reaction to losing", () => {
  const { habits } = findingsAfter([
    [(last) => last.player + 1, 60, "adaptive"],
    [atRandom, 60, "adaptive"],
  ]);
  expect(habits).toMatchObject([{ situation: "sequence", stopped: true }]);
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
