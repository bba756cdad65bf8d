import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { drive, scripted } from "../../test/drive.ts";
import { classic, five, guess, PAPER, play, ROCK, suddenDeath } from "../index.ts";
import { DEFAULT_RANGE, objectionTo } from "./guess.ts";
import { GAMES } from "./index.ts";

const against = (letters) => ({ opponent: scripted(letters) });

test.each([
  ["classic", classic, "x y Z r y P Y S y s N", against("R")],
  ["five", five, "q r p s r p n", against("SPRSR")],
  ["sudden-death", suddenDeath, "7 1 2", against("R")],
  ["guess", guess, "50 2.5 25 37", { seed: 43 }],
])("the %s sample", async (name, game, answers, options) => {
  const { screen } = await drive(game(), answers.split(" "), options);
  expect(`${screen}\n`).toBe(readFileSync(`test/samples/${name}.txt`, "utf8"));
});

test("the classic assignment's checkpoint", async () => {
  const { screen } = await drive(classic(), ["X", "y", "Z", "R"], against("S"));
  expect(screen.split("\n").slice(0, 5)).toEqual([
    "Type R(ock), P(aper) or S(cissors): X",
    "Invalid answer. Re-type R, P or S: y",
    "Invalid answer. Re-type R, P or S: Z",
    "Invalid answer. Re-type R, P or S: R",
    "You played rock. The computer played scissors.",
  ]);
});

test.each([
  [classic, "p n", ["Yippee! You won the game."]],
  [classic, "r n", ["The game ended in a tie."]],
  [five, "s s s p r n", ["The computer wins the game, 3 to 1."]],
  [five, "s s p p r n", ["The game is a tie, 2 to 2."]],
  [five, "p p p s s No r", ["You win the game, 3 to 2!"]],
  [five, "p s r r r y p r r r r", ["The game is a tie, 1 to 1.", "You win the game, 1 to 0!"]],
  [suddenDeath, "1 3", ["You lost."]],
])("%o with %s against rock ends %j", async (game, answers, verdicts) => {
  const { all } = await drive(game(), answers.split(" "), against("R"));
  expect(all("verdict").map((event) => event.text)).toEqual(verdicts);
});

test("a player who runs out of answers and returns undefined has ended the input", async () => {
  expect(await play(five(), { ask() {}, show() {} })).toBe("stopped");
});

test("five has no sixth round", async () => {
  const { all } = await drive(five(), [..."pppppp"], against("R"));
  expect(all("round")).toHaveLength(5);
  expect(all("question").at(-1).expects).toBe("yes-no");
});

test("the computer keeps its move after an invalid answer, and draws again after a tie", async () => {
  const { all } = await drive(suddenDeath(), ["7", "1", "7", "1"], against("RPS"));
  expect(all("round").map((round) => round.computer)).toEqual([ROCK, PAPER]);
});

test("the computer draws afresh each round", async () => {
  const { all } = await drive(classic(), [..."ry".repeat(30)], { seed: 1 });
  expect(new Set(all("round").map((round) => round.computer)).size).toBe(3);
});

test("the opponent moves before the player is asked, and is the same one after a restart", async () => {
  const seen = [];
  const opponent = () => ({ move: () => seen.length % 3, observe: (...round) => seen.push(round) });
  const { all } = await drive(five(), [..."pppppyp"], { opponent });
  expect(seen).toEqual([0, 1, 2, 0, 1, 2].map((own) => [own, PAPER]));
  expect(all("round")).toHaveLength(6);
  expect(five().next().value.kind).toBe("draw-move");
});

describe("guess", () => {
  test.each([
    ["1", "You already tried 1, and it was too low."],
    [" 50 ", "You already tried 50, and it was too high."],
    ["10", "It cannot be 10, since 20 was too low."],
    ["51", "It cannot be 51, since 50 was too high."],
    ["21", undefined],
    ["49", undefined],
    ["101", undefined],
  ])("after 1, 50 and 20, the objection to %j is %s", (answer, objection) => {
    const hints = [
      { guess: 1, hint: "higher" },
      { guess: 50, hint: "lower" },
      { guess: 20, hint: "higher" },
    ];
    expect(objectionTo(answer, DEFAULT_RANGE, hints)).toBe(objection);
  });

  test.each([
    [1, 102],
    [100, 82],
  ])("the secret can be %i", async (secret, seed) => {
    const { screen } = await drive(guess(), [`${secret}`], { seed });
    expect(screen).toContain(`Correct! The number was ${secret}. You took 1 guess.`);
  });

  test("every number of the range turns up, and no other", async () => {
    const secrets = new Set();
    for (let seed = 0; seed < 40; seed++) {
      const { all } = await drive(guess({ min: -1, max: 1 }), ["-1", "0", "1"], { seed });
      secrets.add(all("guess").find((event) => event.hint === "correct").guess);
    }
    expect(secrets).toEqual(new Set([-1, 0, 1]));
  });

  test.each([{ min: 101 }, { min: 0.5 }, { max: 1e9 + 1 }])("%j is refused", (range) => {
    expect(() => guess(range)).toThrow(/^min /);
  });
});

describe("any lines of input", () => {
  const line = fc.oneof(fc.constantFrom(..."rpsyyy123"), fc.constant("y"), fc.string());
  const check = (holds) =>
    fc.assert(fc.asyncProperty(fc.array(line, { size: "medium" }), fc.nat(), holds), { seed: 1 });
  const count = (screen, text) => screen.split("\n").filter((line) => line === text).length;

  test.each(GAMES)("bring $name to an end", ({ start }) =>
    check(async (answers, seed) => {
      const { ending, log } = await drive(start(), answers, { seed });
      expect(log.at(-1).text === "Game stopped early.").toBe(ending === "stopped");
    }),
  );

  test("give classic totals that equal the rounds shown", () =>
    check(async (answers, seed) => {
      const { screen } = await drive(classic(), answers, { seed });
      const wins = count(screen, "Yippee! You won that round.");
      const losses = count(screen, "Rats! The computer won that round.");
      expect(screen).toContain(`You won ${wins} rounds. The computer won ${losses} rounds.`);
    }));

  test("give five totals that equal the rounds shown", () =>
    check(async (answers, seed) => {
      const { screen } = await drive(five(), [...answers, ..."rrrrr"], { seed });
      const [game] = screen.split("restart the game?");
      const wins = count(game, "You win this round.");
      const losses = count(game, "The computer wins this round.");
      expect(wins + losses + count(game, "This round is a tie.")).toBe(5);
      expect(game).toContain(`Final Round - You: ${wins}, Computer: ${losses}`);
    }));
});
