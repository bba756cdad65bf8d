import { expect, test } from "vitest";
import { compareOutcome, PAPER, ROCK, SCISSORS } from "./move.ts";

test("moves are numbered as in other people's bots", () => {
  expect([ROCK, PAPER, SCISSORS]).toEqual([0, 1, 2]);
});

test.each([
  [ROCK, ROCK, 0],
  [ROCK, PAPER, 1],
  [ROCK, SCISSORS, -1],
  [PAPER, ROCK, -1],
  [PAPER, PAPER, 0],
  [PAPER, SCISSORS, 1],
  [SCISSORS, ROCK, 1],
  [SCISSORS, PAPER, -1],
  [SCISSORS, SCISSORS, 0],
])("computer %i against player %i is %i", (computer, player, outcome) => {
  expect(compareOutcome(computer, player)).toBe(outcome);
});

test.each([3, -1, 0.5, Number.NaN, "0", "rock", null, undefined, true, 1n, Symbol(), {}])(
  "%s is not a move",
  (value) => {
    expect(() => compareOutcome(value, ROCK)).toThrow(/^computerMove is not a move: use ROCK/);
    expect(() => compareOutcome(ROCK, value)).toThrow(/^playerChoice is not a move: use ROCK/);
  },
);
