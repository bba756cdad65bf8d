// Programs of other courses, marked with a wording file of their own.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Assignment } from "../../src/check/assignment/assignment.ts";
import { faults } from "../check/marks.ts";
import { COURSES } from "./courses.ts";
import { answerWith, marked } from "./scripted.ts";

async function mark(game, wording, changes) {
  const assignment = Assignment.ours(game).reworded("words.txt", wording);
  return marked(assignment, await answerWith(game, ...changes));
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

test("an extra line may have a count in it", async () => {
  const marks = await mark("five", "extra = Get ready for round {round}", [
    "const winner = await playRound();",
    'console.log("Get ready for round", String(round + 1)); $&',
  ]);
  expect(faults(marks)).toEqual({});
});

test.each([
  ["", { wording: "fail" }],
  ["layout = free", {}],
  ["invalid = That is no move.\ninvalid = That is a bad number. Try again.", {}],
])(
  "with the wording %j, a result before the moves has the faults %j",
  async (wording, expected) => {
    const marks = await mark("sudden-death", wording, [
      /console.log\((`You played.*`)\)/,
      "shown = $1",
      /console.log\("(You won!|You lost.|It is a tie. Try again.)"\);/g,
      "{ $& console.log(shown); }",
      "const ROCK",
      "let shown; $&",
    ]);
    expect(faults(marks)).toEqual(expected);
  },
);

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

test("letters that could not be decoded leave wording unknown", async () => {
  const marks = await mark("sudden-death", "win = Gagné !", ["You won!", "Gagn\uFFFD !"]);
  expect(faults(marks)).toEqual({ wording: "unknown" });
  expect(marks.checks[1].message).toMatch(/Save the program as UTF-8/);
});

test("an {any} does not swallow the result on its line", async () => {
  const wording = "moves = You played {player}. The computer played {computer}.{any}";
  const marks = await mark("sudden-death", wording, [
    /console.log\((`You played.*`)\)/,
    "shown = $1",
    /log\("(You won|You lost|It is a tie)/g,
    'log(shown + " $1',
    "const ROCK",
    "let shown; $&",
  ]);
  expect(faults(marks)).not.toHaveProperty("results");
});

test.each([
  ["a comment after a key", "rock-key = r   # for rock"],
  ["a no-break space", "win = Yippee!\u00a0You won that round."],
  ["curly quotes", "ask = “Type R(ock), P(aper) or S(cissors): ”"],
  ["many blanks", `extra = ${"{any} ".repeat(40)}!`],
])("%s in the teacher's file costs a right program nothing", async (_, wording) => {
  expect(faults(await mark("classic", wording, []))).toEqual({});
});

test.each(["classic", "five", "sudden-death", "guess"])(
  "the wording of %s that release 6bd4fd7 printed passes the model answer",
  async (game) => {
    const wording = readFileSync(`test/samples/wording-${game}.txt`, "utf8");
    expect(faults(await mark(game, wording, []))).toEqual({});
  },
);

test.each([
  ["first-to-three", COURSES.firstToThree, COURSES.bestOfFive],
  ["level", COURSES.level, COURSES.limited],
])("the file %s that release 38e038c drafted keeps its meaning", async (name, right, wrong) => {
  const text = readFileSync(`test/samples/assignment-${name}.txt`, "utf8");
  const assignment = Assignment.parse(name, text);
  expect(faults(await marked(assignment, right))).toEqual({});
  expect(faults(await marked(assignment, wrong)).flow).toBe("fail");
});
