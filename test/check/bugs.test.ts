// Each kind of bug that real students' programs have, planted in a model answer.

import { expect, test } from "vitest";
import { scratch } from "../rps.ts";
import { check, faults, mutant } from "./marks.ts";

const CLOCK = "Math.floor(Date.now() / 1000)";
const generator = (seed) => `import { createHash } from "node:crypto";
  const seed = ${seed}; let drawn = 0;
  const randomInt = (n) => createHash("sha256").update(seed + " " + drawn++).digest().readUInt32BE() % n;`;
const IMPORT = 'import { randomInt } from "node:crypto";';

async function mark(game, changes) {
  const { programs } = await check(
    game,
    scratch("student.ts", mutant(`${game}/answer.ts`, ...changes)),
  );
  return programs[0];
}

test.each([
  [
    "a wrong winner for one pair",
    "classic",
    "results",
    /(rock|scissors) and the computer played (rock|scissors), but the program said/,
    ["(first === ROCK && second === SCISSORS)", "(first === SCISSORS && second === ROCK)"],
  ],
  [
    "no result for one move",
    "classic",
    "results",
    /You played paper .* did not say who won/,
    [/(The computer played .*\n)/, "$1 if (playerMove === PAPER) return;"],
  ],
  [
    "a crash on bad input",
    "sudden-death",
    "runs input",
    /After you typed "x", the program crashed/,
    [/Number(\(await ask.*\));/, "Number(BigInt$1);"],
  ],
  [
    "bad input that uses up a round",
    "five",
    "input",
    /only after bad input.* round's number should be|only after bad input.* should have asked/,
    [
      'console.log("That is not a move.");',
      'console.log("That is not a move."); wasted++;',
      "round++;",
      "round = Math.min(ROUNDS, round + 1 + wasted); wasted = 0;",
      "const ROUNDS",
      "let wasted = 0; const ROUNDS",
    ],
  ],
  [
    "capitals refused at the second prompt",
    "classic",
    "input",
    /"R" after a bad answer, which is valid/,
    [/moveFor\((await ask\("Invalid.*"\))\)/, 'moveFor(($1).replace(/[RPS]/, "x"))'],
  ],
  [
    "only a capital Y",
    "classic",
    "input",
    /You typed "y", which is valid/,
    [' || answer === "y"', ""],
  ],
  [
    "a generator reseeded every round",
    "classic",
    "random",
    /seed the generator only once|equally likely/,
    ["return randomInt(3)", `return ${CLOCK} % 3`],
  ],
  [
    "a generator that is never seeded",
    "five",
    "random",
    /of the run before/,
    [IMPORT, generator(1)],
  ],
  [
    "a move left out",
    "classic",
    "random",
    /played scissors in 0 of/,
    ["return randomInt(3)", "return randomInt(2)"],
  ],
  [
    "a favourite move",
    "classic",
    "random",
    /played rock in/,
    ["return randomInt(3)", "return randomInt(4) % 3"],
  ],
  [
    "a computer that peeks",
    "classic",
    "random",
    /played what beats your move in/,
    [
      "const computerMove =",
      "let computerMove =",
      "    showRound(",
      "if (randomInt(3) === 0) computerMove = (playerMove + 1) % 3; showRound(",
    ],
  ],
  [
    "a move kept after a tie",
    "sudden-death",
    "random",
    /its own last move/,
    ["randomInt(3) + 1", "kept", "const ROCK", "const kept = randomInt(3) + 1; const ROCK"],
  ],
  [
    "a tie counted for the computer",
    "classic",
    "score",
    /The computer's score should be/,
    [/else if \(beats\(computerMove, playerMove\)\) \{\s*computerWins/, "else { computerWins"],
  ],
  [
    "no verdict of a tie",
    "classic",
    "score",
    /verdict was that the computer won/,
    ["computerWins > playerWins", "true"],
  ],
  [
    "a stop at three wins",
    "five",
    "flow",
    /should have asked for a move, but it asked whether to play again/,
    ["round < ROUNDS", "round < ROUNDS && playerScore < 3 && computerScore < 3"],
  ],
  [
    "a restart that keeps the score",
    "five",
    "flow",
    /A restart should begin from 0/,
    ["let playerScore = 0;", "", "const ROUNDS", "let playerScore = 0; const ROUNDS"],
  ],
  [
    "a tie that ends the game",
    "sudden-death",
    "flow",
    /should have asked for a move, but it ended/,
    ["outcome !== 0", "true"],
  ],
  [
    "hints the wrong way round",
    "guess",
    "results",
    /The hints had left/,
    ["guess > secret", "secret > guess", "guess < secret", "secret < guess"],
  ],
  [
    "a bad guess that is counted",
    "guess",
    "input",
    /number of guesses should be/,
    [
      "let guesses = 0;",
      "",
      "const LOWEST",
      "let guesses = 0; const LOWEST",
      "console.log(`That",
      "guesses++; console.log(`That",
    ],
  ],
  [
    "a guess left uncounted",
    "guess",
    "score",
    /number of guesses should be/,
    ["guesses = 0", "guesses = -1"],
  ],
  [
    "the same number every time",
    "guess",
    "random",
    /The number was 42 in all/,
    ["randomInt(LOWEST, HIGHEST + 1)", "42"],
  ],
  [
    "a flood on bad input",
    "five",
    "runs input",
    /printed without stopping/,
    ['console.log("That is', 'for (;;) console.log("That is'],
  ],
  [
    "no end",
    "classic",
    "runs",
    /neither asked anything nor ended/,
    ["keyboard.close();", "setInterval(() => {}, 999);"],
  ],
  [
    "slightly different words",
    "classic",
    "wording",
    /Expected: Type R\(ock\), P\(aper\) or S.*\nCame: +Type R\(ock\), P\(aper\), or/,
    [
      "Rats! The computer won that round.",
      "Computer Wins!",
      "That round ended in a tie.",
      "Its a tie!",
      /\} rounds/g,
      "} round(s)",
      "P(aper) or",
      "P(aper), or",
      "process.stdout.write",
      "console.log",
      "Yippee! You won the game.",
      "You are the winner",
    ],
  ],
  [
    "a prompt ended by a newline",
    "guess",
    "wording",
    /should end in one space/,
    ["process.stdout.write", "console.log"],
  ],
])("%s in %s fails %s", async (_, game, failing, message, changes) => {
  const marks = await mark(game, changes);
  // A bug may put something out of reach, and so leave another check unknown.
  const failed = marks.checks.filter(({ status }) => status === "fail");
  expect(failed.map(({ name }) => name).join(" ")).toBe(failing);
  expect(failed[0].message).toMatch(message);
});

test.each([
  ["seeding from the clock", "classic", [IMPORT, generator(CLOCK)]],
  ["seeding from the clock", "sudden-death", [IMPORT, generator(CLOCK)]],
  [
    "seeding from the clock for each game",
    "five",
    [
      IMPORT,
      generator(CLOCK).replace("const seed", "let seed"),
      "let round = 0;",
      `let round = 0; seed = ${CLOCK}; drawn = 0;`,
    ],
  ],
  [
    "colour, blank lines and an odd exit code",
    "five",
    [
      '"You win this round."',
      '"\\n\\u001b[32mYou win this round.\\u001b[0m\\n"',
      "keyboard.close();",
      "process.exit(3);",
    ],
  ],
  ["a long farewell", "sudden-death", ['"You won!"', '"\\n".repeat(9000) + "You won!"']],
])("%s in %s passes", async (_, game, changes) => {
  expect(faults(await mark(game, changes))).toEqual({});
});

test("a program that prompts only once is read, and fails wording alone", async () => {
  const marks = await mark("guess", [
    "process.stdout.write(prompt)",
    "if (!asked++) console.log(prompt)",
    "const LOWEST",
    "let asked = 0; const LOWEST",
  ]);
  expect(faults(marks)).toEqual({ wording: "fail" });
});

test("a verdict after every round is not taken for the round's result", async () => {
  const marks = await mark("classic", [
    "keepPlaying = await",
    "showGame(playerWins, computerWins); $&",
    /(while \(keepPlaying\);)\s*showGame.*/,
    "$1",
  ]);
  expect(faults(marks)).not.toHaveProperty("results");
});

test.each(["classic", "guess"])(
  "a hang after a game of %s leaves its wording right",
  async (game) => {
    const marks = await mark(game, ["keyboard.close();", "setInterval(() => {}, 999);"]);
    expect(faults(marks)).toHaveProperty("runs", "fail");
    expect(faults(marks)).not.toHaveProperty("wording");
  },
);

test("a program that pauses for effect is not failed", async () => {
  const pause = "await new Promise((resolve) => setTimeout(resolve, 2000));";
  const marks = await mark("classic", ["    showRound(", `${pause} showRound(`]);
  expect(Object.values(faults(marks))).not.toContain("fail");
  expect(marks.checks.at(-1)).toMatchObject({
    status: "unknown",
    message: expect.stringMatching(/Time ran out/),
  });
});
