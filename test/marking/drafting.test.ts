// From a teacher's answer to an assignment, and from that to marks.

import { expect, test } from "vitest";
import { Assignment } from "../../src/check/assignment/assignment.ts";
import { draft } from "../../src/check/drafting/draft.ts";
import { faults } from "../check/marks.ts";
import { COURSES } from "./courses.ts";
import { answerWith, failures, marked, scripted } from "./scripted.ts";

const drafted = async (program) => `${await draft(scripted(program))}`;
const parsed = (text) => Assignment.parse("course.txt", text);
const freed = (text) => parsed(text.replace("words = exact", "words = free"));

test.each([
  ["digits", "rounds = 1", "rock-key = 1", "tie = The computer is {computer}. You are {player}."],
  ["pictures", "rounds = 1", "rock-key = 0", "win = You win!"],
  [
    "beats",
    "win = {player} beats {computer}",
    "loss = {computer} beats {player}",
    "case = as written",
  ],
  ["quit", "rounds = until quit", "no-key = q", "case = as written", "bad-key = x"],
  ["again", "yes-key = yes", "answer Sam = What is your name?"],
  ["threeRounds", "rounds = 3", "ties = counted", "case = either", "invalid = Invalid move."],
  ["tiesReplayed", "rounds = 3", "ties = replayed"],
  ["firstToThree", "rounds = first to 3", "score = You: {wins}, computer: {losses}"],
  ["bestOfFive", "rounds = best of 5", "won = You win the match."],
  ["asked", "rounds = asked"],
  ["untilWin", "rounds = until the player wins"],
  ["level", "min = 1", "max = asked", "bad-key = abc", "too-low = Too small!"],
  ["limited", "max = 30", "guesses = 4", "lost = Out of guesses. The number was {secret}."],
])("the answer %s passes its own assignment, with %s", async (name, ...lines) => {
  const text = await drafted(COURSES[name]);
  for (const line of lines) expect(text).toContain(`\n${line}`);
  expect(faults(await marked(parsed(text), COURSES[name], 2))).toEqual({});
});

test.each(["classic", "five", "sudden-death", "guess"])(
  "the model answer to %s gives the rules that our file states",
  async (game) => {
    const answer = await answerWith(game);
    const assignment = parsed(await drafted(answer));
    expect(assignment.rules([])).toEqual(Assignment.ours(game).rules([]));
    expect(faults(await marked(assignment, answer, 2))).toEqual({});
  },
);

test.each([
  ["threeRounds", "tiesReplayed"],
  ["threeRounds", "firstToThree"],
  ["firstToThree", "bestOfFive"],
  ["asked", "threeRounds"],
  ["level", "limited"],
])("where %s is set, %s fails flow", async (answer, student) => {
  const assignment = freed(await drafted(COURSES[answer]));
  expect(failures(await marked(assignment, COURSES[student]))).toContain("flow");
});

test.each([
  ["no verdict", "firstToThree", /.*match\./, "score"],
  ["no score", "firstToThree", /You: .*/, "score"],
  ["no word when the guesses run out", "limited", /Out of.*/, "wording"],
])("%s, in %s, is a fault", async (_, name, line, check) => {
  const student = (io) =>
    COURSES[name]({ ...io, print: (text) => io.print(text.replace(line, "")) });
  expect(failures(await marked(parsed(await drafted(COURSES[name])), student))).toContain(check);
});

test("bad input that costs the answer a guess is not asked for", async () => {
  const answer = await answerWith(
    "guess",
    "const answer = await",
    'if (++tries > 6) throw "exited"; $&',
    "const LOWEST",
    "let tries = 0; $&",
    "guesses++;",
    '$& if (tries === 6 && guess !== secret) return console.log("You lose.");',
  );
  expect(await drafted(answer)).toMatch(/\nguesses = 6\n.*\nbad-key =\n/s);
});

test("free words leave out wording, and doing more than is asked is no fault", async () => {
  const marks = await marked(freed(await drafted(COURSES.beats)), COURSES.again);
  expect(marks.checks.map(({ name }) => name)).toEqual([
    "runs",
    "input",
    "results",
    "flow",
    "random",
  ]);
  expect(faults(marks)).toEqual({});
});

test("an answer that misjudges a round is refused, with the failure", async () => {
  const answer = await answerWith("five", 'return "nobody"', 'return "computer"');
  await expect(drafted(answer)).rejects.toThrow(/cannot define .* said that the computer won/);
});

test("an empty line that the answer skips in silence is not asked for", async () => {
  const text = await drafted((io) => {
    const ask = async (prompt) => (await io.ask(prompt)) || ask("");
    return COURSES.digits({ ...io, ask });
  });
  expect(text).toContain("\nbad-key =\n");
});

test("an assignment's quit key is typed, also where the prompt does not offer it", async () => {
  const student = (io) =>
    COURSES.quit({ ...io, ask: (text) => io.ask(text.replace(" or (q)uit", "")) });
  expect(faults(await marked(freed(await drafted(COURSES.quit)), student))).toEqual({});
});
