// Each kind of bug that real students' programs have, planted in a model answer.

import { expect, test } from "vitest";
import { faults } from "../check/marks.ts";
import { answerWith, failures, marked } from "./scripted.ts";

const mark = async (game, changes) => marked(game, await answerWith(game, ...changes));
const UNSEEDED = "let state = 1; randomInt = (n) => (state = (state * 48271) % 2147483647) % n; $&";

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
    "input",
    /After you typed "x", the program crashed/,
    [/Number(\(await ask.*\));/, "Number(BigInt$1);"],
  ],
  [
    "bad input that uses up a round",
    "five",
    "input",
    /"q" upset the game.* should have gone on/,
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
    /"R", which is valid/,
    [/moveFor\((await ask\("Invalid.*"\))\)/, 'moveFor(($1).replace(/[RPS]/, "x"))'],
  ],
  [
    "a move that is always refused",
    "five",
    "input",
    /You typed "s", which is valid/i,
    ['letter === "S"', 'letter === "R"'],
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
    /in 30 of 30 rounds/,
    ["return randomInt(3)", "return kept", "const ROCK", "const kept = randomInt(3); $&"],
  ],
  [
    "a generator that is never seeded",
    "five",
    "random",
    /of the run before/,
    ["const ROUNDS", UNSEEDED],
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
    /should have shown 2, as the assignment does in "You won 2 rounds/,
    [/else if \(beats\(computerMove, playerMove\)\) \{\s*computerWins/, "else { computerWins"],
  ],
  [
    "no verdict of a tie",
    "classic",
    "score",
    /that it was a tie, but it said that the computer won/,
    ["computerWins > playerWins", "true"],
  ],
  [
    "a stop at three wins",
    "five",
    "flow",
    /After 3 rounds, it should have gone on with the game, but it asked/,
    ["round < ROUNDS", "round < ROUNDS && playerScore < 3 && computerScore < 3"],
  ],
  [
    "a restart that keeps the score",
    "five",
    "score",
    /should have shown 0/,
    ["let playerScore = 0;", "", "const ROUNDS", "let playerScore = 0; const ROUNDS"],
  ],
  [
    "a tie that ends the game",
    "sudden-death",
    "flow",
    /should have gone on with the game, but it ended/,
    ["outcome !== 0", "true"],
  ],
  [
    "hints the wrong way round",
    "guess",
    "results",
    /The number was \d+, but the program said that \d+ was too/,
    ["guess > secret", "secret > guess", "guess < secret", "secret < guess"],
  ],
  [
    "a bad guess that is counted",
    "guess",
    "input",
    /"101" upset the game.* should have shown 3/,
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
    /should have shown 3/,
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
    "input",
    /printed without stopping/,
    ['console.log("That is', 'for (;;) console.log("That is'],
  ],
  [
    "no end",
    "classic",
    "runs",
    /neither asked anything nor ended/,
    ["keyboard.close();", 'throw "hung";'],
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
      "Yippee! You won the game.",
      "You are the winner",
    ],
  ],
  [
    "a prompt ended by a newline",
    "guess",
    "wording",
    /should end in one space/,
    ["}: `", "}: \n`"],
  ],
  [
    "an empty line taken for rock",
    "classic",
    "input",
    /You typed an empty line, which is not valid/,
    ['letter === "R" || letter === "r"', '"Rr".includes(letter)'],
  ],
  [
    "a key just outside the menu",
    "sudden-death",
    "input",
    /You typed "4", which is not valid/,
    ["return choice === ROCK", "return choice === 4 || choice === ROCK"],
  ],
  [
    "a computer that cheats when it is behind",
    "classic",
    "random",
    /played what beats your move/,
    [
      "const computerMove =",
      "let computerMove =",
      "    showRound(",
      "if (playerWins > computerWins + 1) computerMove = (playerMove + 1) % 3; $&",
    ],
  ],
  [
    "a computer that opens with rock",
    "five",
    "random",
    /played rock in .* in round 1/,
    [
      "computerMove = getComputerMove()",
      'computerMove = isFirst ? "rock" : getComputerMove()',
      "playRound(): ",
      "playRound(isFirst): ",
      "await playRound()",
      "await playRound(round === 0)",
    ],
  ],
  [
    "scores compared as text",
    "classic",
    "score",
    /that you won, but it said that the computer won/,
    [
      "(playerWins > computerWins)",
      "(String(playerWins) > String(computerWins))",
      "(computerWins > playerWins)",
      "(String(computerWins) > String(playerWins))",
    ],
  ],
  [
    "the game's verdict for a round",
    "classic",
    "wording",
    /Expected: Yippee! You won that round/,
    ["You won that round.", "You won the game."],
  ],
  [
    "a final round that comes too soon",
    "five",
    "wording",
    /Expected: Round 4/,
    ["round === ROUNDS", "round >= ROUNDS - 1"],
  ],
  [
    "a singular for every count",
    "guess",
    "wording",
    /Expected: Correct!.* guesses\./,
    ["} guesses", "} guess"],
  ],
  [
    "a new number after bad input",
    "guess",
    "input",
    /upset the game. The number was/,
    [
      "const secret =",
      "secret =",
      "const LOWEST",
      "let secret; $&",
      "console.log(`That",
      "secret = randomInt(1, 101); $&",
    ],
  ],
  [
    "a range of 0 to 99",
    "guess",
    "random",
    /it was below 1|never 100/,
    ["randomInt(LOWEST, HIGHEST + 1)", "randomInt(100)"],
  ],
  ["a range of 1 to 99", "guess", "random", /it was never 100/, ["HIGHEST + 1)", "HIGHEST)"]],
  [
    "a number that favours the middle",
    "guess",
    "random",
    /from 35 to 66 in \d+ of/,
    ["randomInt(LOWEST, HIGHEST + 1)", "randomInt(1, 51) + randomInt(51)"],
  ],
])("%s in %s fails %s", async (_, game, failing, message, changes) => {
  const marks = await mark(game, changes);
  expect(failures(marks).join(" ")).toBe(failing);
  expect(marks.checks.find(({ status }) => status === "fail").message).toMatch(message);
});

test.each([
  ["no change", "classic", []],
  ["no change", "five", []],
  ["no change", "sudden-death", []],
  ["no change", "guess", []],
  ["blank lines", "five", ['"You win this round."', '"\\n\\n  You win this round.\\n"']],
  ["whole words taken too", "five", ["answer.toUpperCase();", "answer[0]?.toUpperCase();"]],
  ["the echo of a raw key", "five", ["const letter =", "console.log(answer); $&"]],
  ["a closing pause", "sudden-death", ["keyboard.close();", 'await ask("Press Enter to exit");']],
])("%s in %s passes", async (_, game, changes) => {
  expect(faults(await mark(game, changes))).toEqual({});
});

test.each([
  [
    "no prompt but the first",
    "guess",
    [/ask\((`Guess.*`)\)/, 'ask(asked++ ? "" : $1)', "const LOWEST", "let asked = 0; $&"],
  ],
  [
    "a taunt",
    "classic",
    ["    showRound(", 'console.log("You will never beat me. I always win!"); $&'],
  ],
  [
    "a near miss",
    "guess",
    ["guesses++;", '$& if (Math.abs(guess - secret) === 1) console.log("Almost correct!");'],
  ],
  [
    "a tally of games",
    "five",
    [
      "await playGame();",
      "$& console.log('Games played:', ++games);",
      "const ROUNDS",
      "let games = 0; $&",
    ],
  ],
  ["a refusal that sounds like a hint", "guess", ["`That is not", "`Too high! That is not"]],
  ["a refusal that sounds like a loss", "five", ["That is not a move.", "You lose nothing."]],
  ["a hint about a digit", "guess", ["Go lower.", "The last digit of the number is 4"]],
  [
    "a word about the last round",
    "five",
    ["const winner = find", 'console.log("Last time the computer played rock."); $&'],
  ],
  ["a closing Draw!", "classic", ["The game ended in a tie.", "Draw!"]],
  [
    "a question for a name",
    "five",
    ["let answer: string;", '$& await ask("What is your name? ");'],
  ],
  [
    "a verdict after every round",
    "classic",
    ["keepPlaying = await", "showGame(playerWins, computerWins); $&"],
  ],
])("%s in %s fails wording alone", async (_, game, changes) => {
  expect(faults(await mark(game, changes))).toEqual({ wording: "fail" });
});

test("keys in the student's own order cost input and wording, and no logic", async () => {
  const marks = await mark("sudden-death", [
    "ROCK = 1",
    "ROCK = 3",
    "SCISSORS = 3",
    "SCISSORS = 1",
    "1 for rock, 2 for paper or 3 for scissors",
    "1 for scissors, 2 for paper or 3 for rock",
  ]);
  expect(faults(marks)).toEqual({ wording: "fail", input: "fail" });
});

test.each(["classic", "guess"])("a hang after a game of %s fails runs alone", async (game) => {
  const marks = await mark(game, ["keyboard.close();", 'throw "hung";']);
  expect(failures(marks)).toEqual(["runs"]);
});

test("a crash after the right verdict leaves the score right", async () => {
  const marks = await mark("classic", ["keyboard.close();", "throw new Error();"]);
  expect(faults(marks)).toEqual({ runs: "fail" });
});

test("a 1 in the opening is not taken for a count of guesses", async () => {
  const marks = await mark("guess", [
    / You took [^`]*/g,
    "",
    "let guess:",
    'console.log("Level 1"); $&',
  ]);
  expect(faults(marks)).toEqual({ wording: "fail", score: "fail" });
});

test("a tally above the question to play again is not taken for its menu", async () => {
  const tally = "$& console.log('Games - You:', randomInt(3), 'Computer:', randomInt(3));";
  expect(faults(await mark("five", ["await playGame();", tally]))).toEqual({ wording: "fail" });
});

test.each([
  [[], {}],
  [["nameOf(playerMove)", "nameOf(computerMove)"], { results: "fail" }],
])("a checkpoint that only shows the moves, with the changes %j", async (changes, expected) => {
  const checkpoint = await answerWith(
    "classic",
    / {2}if \(beats\(playerMove, computerMove\)\) \{\s*console.*?tie."\);\s*\}/s,
    "",
    /keepPlaying = await.*/,
    "return;",
    ...changes,
  );
  expect(faults(await marked("classic-checkpoint", checkpoint))).toEqual(expected);
});

test("a finished program passes its checkpoint", async () => {
  expect(faults(await marked("classic-checkpoint", await answerWith("classic")))).toEqual({});
});
