// Programs of other courses, marked with a wording file of their own.

import { expect, test } from "vitest";
import { scratch } from "../rps.ts";
import { check, faults, mutant } from "./marks.ts";

async function mark(game, wording, changes) {
  const program = scratch("student.ts", mutant(`${game}/answer.ts`, ...changes));
  const { programs } = await check(game, program, "--wording", scratch("words.txt", wording));
  return programs[0];
}

test("moves that are shown winner first are told apart by what was typed", async () => {
  const wording = "moves = {player} meets {computer}\nmoves = {computer} meets {player}";
  const marks = await mark("sudden-death", wording, [
    /console.log\(`You played.*/,
    `const [a, b] = [nameOf(playerChoice), nameOf(computerMove)];
    console.log(compareOutcome(computerMove, playerChoice) < 0 ? b + " meets " + a : a + " meets " + b);`,
  ]);
  expect(faults(marks)).toEqual({});
});

test.each([
  ["round + 1", {}],
  ["round + 2", { score: "fail" }],
])("a heading that numbers the coming round as %s has the faults %j", async (number, expected) => {
  const marks = await mark("five", "extra = Get ready for round {round}", [
    "const winner = await playRound();",
    `console.log("Get ready for round", String(${number})); $&`,
  ]);
  expect(faults(marks)).toEqual(expected);
});

test("a tie shows the computer's move, where no line is meant to", async () => {
  const wording = "moves =\nwin = You beat {computer}!\nloss = You fell to {computer}.";
  const marks = await mark("sudden-death", wording, [
    /console.log\(`You played.*/,
    "shown = nameOf(computerMove);",
    '"You won!"',
    '"You beat " + shown + "!"',
    '"You lost."',
    '"You fell to " + shown + "."',
    "const ROCK",
    "let shown; const ROCK",
  ]);
  expect(faults(marks)).toEqual({});
});

test("a program that is not saved as UTF-8 is told so, and not failed", async () => {
  const source = mutant("sudden-death/answer.ts", "You won!", "Gagné !");
  const program = scratch("student.ts", Buffer.from(source, "latin1"));
  const wording = scratch("words.txt", "win = Gagné !");
  const { programs } = await check("sudden-death", program, "--wording", wording);
  expect(Object.values(faults(programs[0]))).not.toContain("fail");
  expect(programs[0].checks[1]).toMatchObject({
    status: "unknown",
    message: expect.stringMatching(/Save the program as UTF-8/),
  });
});
