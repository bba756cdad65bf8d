// Every result that a check can have: its code, the facts that go with it, and its words.

import {
  LOSS,
  MOVE_NAMES,
  type Move,
  type Outcome,
  type Round,
  TIE,
  WIN,
} from "../../core/move.ts";
import { plural } from "../../core/text.ts";
import type { Range } from "../../games/guess.ts";
import { describeCodeFault } from "../code/describe.ts";
import type { CodeFault } from "../code/faults.ts";
import type { State } from "../playing/questions.ts";
import type { Side } from "../reading/votes.ts";

type Typed = { typed: string | undefined };
type Cause = { cause: string };

const RESULTS = { [WIN]: "you won", [LOSS]: "the computer won", [TIE]: "it was a tie" };
const SIDES = { low: "too low", high: "too high", correct: "right" };
const DUE = { playing: "gone on with the game", asking: "let you play on or stop", over: "ended" };
const FOUND = { playing: "went on with the game", asking: "asked something else", over: "ended" };

const quoted = (text: string) => (text === "" ? "an empty line" : `"${text}"`);
const when = ({ typed }: Typed) =>
  typed === undefined ? "When it started" : `After you typed ${quoted(typed)}`;
const pair = ({ player, computer }: Round) =>
  `You played ${MOVE_NAMES[player]} and the computer played ${MOVE_NAMES[computer]}`;
const scenarios = ({ count }: { count: number }) => plural(count, "scenario");
const codeFaults = ({ faults }: { faults: CodeFault[] }) =>
  faults.map(describeCodeFault).join("\n");

export const PASSES = {
  ran: () => "It started, and did not crash, hang or flood.",
  "rounds-right": ({ pairs }: { pairs: number }) =>
    pairs === 9
      ? "All nine pairs of moves were judged rightly."
      : `The ${pairs} pairs of moves that came up and could be read were judged rightly.`,
  "moves-shown": () => "Both moves were shown rightly.",
  "hints-right": ({ games }: { games: number }) =>
    `The hints agreed with the number in ${plural(games, "game")}.`,
  "guess-accepted": () =>
    "The right guess won, and no other did. No hint of higher or lower was found to check.",
  "moves-even": ({ draws }: { draws: number }) => `No bias or pattern showed in ${draws} draws.`,
  "numbers-even": ({ games, min, max }: { games: number } & Range) =>
    `No bias showed in ${games} numbers, which ran from ${min} to ${max}.`,
  "flow-right": (facts: { count: number }) =>
    `It went on and stopped as it should, in ${scenarios(facts)}.`,
  "figures-right": (facts: { count: number }) =>
    `Each figure and verdict that the assignment shows was right, in ${scenarios(facts)}.`,
  "words-right": (facts: { count: number }) =>
    `Each line was as in the assignment, in ${scenarios(facts)}.`,
  "input-right": ({ bad }: { bad: string[] }) =>
    `Valid answers were taken${bad.length > 0 ? `, and it asked again after ${bad.map(quoted).join(", ")}` : ""}.`,
  "code-right": ({ rules }: { rules: number }) => `The code keeps ${plural(rules, "rule")}.`,
};

export const DOUBTS = {
  "cannot-run": ({ cause }: Cause) => cause,
  "no-game": () => "No way was found to play either game with it.",
  "not-played": () => "The program could not be played.",
  unconfirmed: ({ cause }: Cause) =>
    `This was seen, but could not be shown again a second way:\n${cause}`,
  "other-version": ({ name, cause }: { name: string } & Cause) =>
    `The game may be ${name} instead. If it is not:\n${cause}`,
  "more-moves": () => "It has more than three moves.",
  "keys-unclear": () => "It is not clear which keys are rock, paper and scissors.",
  "results-unread": () => "It is not clear from its words who won each round.",
  "hints-unread": () =>
    "It is not clear from its words which guesses were too low, too high and right.",
  "draws-unread": () => "The computer's draws could not be read often enough.",
  "seed-asked": () => "The player gives the seed, so each game is the same.",
  "not-reached": ({ title }: { title: string }) =>
    `The scenario "${title}" could not be brought about.`,
  "figure-unclear": ({ line }: { line: string }) =>
    `Too little of the game was reached to compare "${line}".`,
  "figure-unread": ({ line }: { line: string }) =>
    `It may show in words or in a picture what the assignment shows in "${line}".`,
  "verdict-unread": () => "It is not clear from its words who won the game.",
  "letters-unread": () => "Some letters could not be read. Save the program as UTF-8.",
  "code-unclear": codeFaults,
};

function fault<Facts extends unknown[]>(say: (...facts: Facts) => string, advice: string) {
  return Object.assign((...facts: Facts) => say(...facts), { advice });
}

const READ_THE_ERROR = "Run your program, type what is shown, and read the first error that comes.";
const CHECK_THE_LOOP =
  "Check that each loop can end, and that it reads a new answer each time round.";
const CHECK_EACH_CASE =
  "Go through every case on paper, and follow each one through your conditions.";
const CHECK_THE_RANGE = "Work out the least and the most that your random call can return.";
const CHECK_THE_DRAW = "Check what your random call can return, and that it is seeded once a run.";
const KEEP_THE_NUMBER =
  "Draw the number once a game, before the loop, and compare each new guess with it.";
const ASK_IN_A_LOOP =
  "Ask in a loop until the answer is valid, and change nothing else before it is.";
const CHECK_THE_COUNT =
  "Print each count where the assignment does. Check where it starts, where it changes, and when it is set back.";
const COPY_THE_WORDS =
  "Copy each message from the assignment, with its capitals, punctuation and spaces.";

export const FAULTS = {
  "not-built": fault(
    ({ cause }: Cause) => cause,
    "Compile your program, and mend the first error that is shown.",
  ),
  crashed: fault((facts: Typed) => `${when(facts)}, the program crashed.`, READ_THE_ERROR),
  hung: fault(
    (facts: Typed) => `${when(facts)}, the program neither asked anything nor ended.`,
    CHECK_THE_LOOP,
  ),
  "out-of-memory": fault(
    (facts: Typed) => `${when(facts)}, the program took more memory than it is allowed.`,
    "Look for a loop that never ends, and keeps adding to a list or a string.",
  ),
  flooded: fault(
    (facts: Typed) => `${when(facts)}, the program printed without stopping.`,
    CHECK_THE_LOOP,
  ),
  "never-asked": fault(
    () => "The program ended without asking for a move or a guess.",
    "Check that the function which plays the game is called.",
  ),

  "wrong-result": fault(
    (facts: Round & { said: Outcome }) =>
      `${pair(facts)}, but the program said that ${RESULTS[facts.said]}.`,
    CHECK_EACH_CASE,
  ),
  "no-result": fault(
    (facts: Round) => `${pair(facts)}, but the program did not say who won.`,
    CHECK_EACH_CASE,
  ),
  "no-round": fault(
    ({ player }: { player: Move }) =>
      `You played ${MOVE_NAMES[player]}, and this time the program gave no result.`,
    CHECK_THE_DRAW,
  ),
  "results-untold": fault(
    (facts: Typed) => `${when(facts)}, the program did not say who won the round.`,
    "Print the result of each round. To return it from a function does not show it.",
  ),
  "moves-not-shown": fault(
    () => "The program did not show both your move and the computer's.",
    CHECK_EACH_CASE,
  ),
  "wrong-hint": fault(
    ({ guess, secret, said }: { guess: number; secret: number; said: Side }) =>
      `The number was ${secret}, but the program said that ${guess} was ${SIDES[said]}.`,
    "Check which way round each comparison is, and that it compares numbers and not text.",
  ),
  "no-hints": fault(
    ({ secret }: { secret: number }) =>
      `The number was ${secret}, but a first guess of ${secret - 1} gets the same reply as one of ${secret + 1}.`,
    "After each wrong guess, say whether it was too low or too high.",
  ),
  "win-untold": fault(
    ({ guess }: { guess: number }) =>
      `The guess ${guess} was right, but the program did not say so.`,
    "Check that the message for a win is reached, and does not stand after a break.",
  ),
  "hints-disagree": fault(() => "No number fits all the hints of this game.", KEEP_THE_NUMBER),
  "number-lost": fault(
    ({ secret }: { secret: number }) =>
      `A first guess of ${secret} wins this game, but after a wrong guess it does not.`,
    KEEP_THE_NUMBER,
  ),
  "right-guess-refused": fault(
    ({ guess }: { guess: number }) =>
      `The hints left only ${guess}, but the program did not call it right.`,
    "Check that every guess is compared with the number, the last one too.",
  ),
  "right-guess-loses": fault(
    ({ guess }: { guess: number }) =>
      `The guess ${guess} was right, but the program also said that you lost.`,
    "Say that the guesses have run out only if the last one was wrong.",
  ),
  "never-right": fault(
    ({ guess }: { guess: number }) =>
      `It called ${guess} too low and ${guess + 1} too high, so no guess can win.`,
    CHECK_EACH_CASE,
  ),
  "many-right": fault(
    ({ guesses }: { guesses: number[] }) =>
      `With one number drawn, it calls both ${guesses.join(" and ")} right.`,
    "Check that a guess wins only when it equals the number.",
  ),
  "ended-early": fault(
    ({ guess }: { guess: number }) =>
      `The game ended with nothing said after ${guess}, which was a wrong guess.`,
    "Use one loop that goes on until the guess is right, whichever way it misses.",
  ),

  "move-never-drawn": fault(
    ({ move, draws }: { move: Move; draws: number }) =>
      `The computer never played ${MOVE_NAMES[move]} in ${draws} rounds.`,
    CHECK_THE_DRAW,
  ),
  "same-result": fault(
    ({ said, draws }: { said: Outcome; draws: number }) =>
      `Whichever move you played, the program said that ${RESULTS[said]}, in all of ${draws} rounds.`,
    "Print the computer's move, and check that it is one of the three that you compare with.",
  ),
  "moves-uneven": fault(
    ({
      what,
      count,
      total,
      occasion,
    }: {
      what: string;
      count: number;
      total: number;
      occasion: string;
    }) =>
      `The computer played ${what} in ${count} of ${total} rounds${occasion}, where chance gives about ${Math.round(total / 3)}.`,
    "Draw each move afresh and evenly, whatever has been played, and seed the generator once a run.",
  ),
  "same-number": fault(
    ({ secret, games }: { secret: number; games: number }) =>
      `The number was ${secret} in all of ${games} games.`,
    CHECK_THE_DRAW,
  ),
  "no-guess-asked": fault(
    () => "With the number that it drew this time, the game ended without asking for a guess.",
    "Check whether your random call can return the value that your guess starts with.",
  ),
  "outside-range": fault(
    ({ min, max, isAbove }: Range & { isAbove: boolean }) =>
      `The number should be from ${min} to ${max}, but in this game it was ${isAbove ? `above ${max}` : `below ${min}`}.`,
    CHECK_THE_RANGE,
  ),
  "end-never-drawn": fault(
    ({ min, max, end, games }: Range & { end: number; games: number }) =>
      `The number should be from ${min} to ${max}, but it was never ${end} in ${games} games.`,
    CHECK_THE_RANGE,
  ),
  "numbers-uneven": fault(
    ({
      min,
      max,
      count,
      games,
      expected,
    }: Range & { count: number; games: number; expected: number }) =>
      `The number was from ${min} to ${max} in ${count} of ${games} games, where chance gives about ${expected}.`,
    CHECK_THE_RANGE,
  ),
  "number-kept": fault(
    ({ games }: { games: number }) =>
      `The second game had the same number as the first, in all of ${games} runs.`,
    "Draw a new number for each game.",
  ),

  "left-scenario": fault(
    ({ due, found, after }: { due: State; found: State; after: string }) =>
      `After ${after}, it should have ${DUE[due]}, but it ${FOUND[found]}.`,
    "Check how many rounds or guesses you allow, what ends each loop, and what is set back for a new game.",
  ),
  "wrong-figure": fault(
    (facts: Typed & { line: string; value: string }) =>
      `${when(facts)}, it should have shown ${facts.value}, as the assignment does in "${facts.line}".`,
    CHECK_THE_COUNT,
  ),
  "score-untold": fault(
    (facts: Typed & { line: string }) =>
      `${when(facts)}, it should have shown the score, as the assignment does in "${facts.line}".`,
    CHECK_THE_COUNT,
  ),
  "loss-untold": fault(
    () => "The guesses ran out, but the program did not say so.",
    "After the loop, tell the player that they lost if no guess was right.",
  ),
  "verdict-untold": fault(
    () => "The game ended, but the program did not say who won it.",
    "After the last round, compare the scores and print the winner.",
  ),
  "wrong-verdict": fault(
    ({ due, said }: { due: Outcome; said: Outcome | undefined }) =>
      `It should have said of the game that ${RESULTS[due]}, but it ${said === undefined ? "gave no verdict" : `said that ${RESULTS[said]}`}.`,
    "Check how the scores are compared, and that a tie has a case of its own.",
  ),

  "line-differs": fault(({ expected, came }: { expected: string; came: string }) => {
    const column = [...`${came}\n`].findIndex((letter, i) => letter !== [...expected][i]);
    const caret = `${" ".repeat("Expected: ".length + column)}^`;
    return ["A line differs.", `Expected: ${expected}`, `Came:     ${came}`, caret].join("\n");
  }, COPY_THE_WORDS),
  "line-missing": fault(
    ({ expected }: { expected: string }) => `The program did not print "${expected}".`,
    COPY_THE_WORDS,
  ),
  "line-extra": fault(
    ({ came }: { came: string }) => `The line "${came}" does not belong here.`,
    COPY_THE_WORDS,
  ),
  "prompt-space": fault(
    ({ expected }: { expected: string }) =>
      `The prompt "${expected}" should end in one space, with the answer on the same line.`,
    "Print the prompt without a newline.",
  ),

  "key-refused": fault(
    ({ typed }: { typed: string }) =>
      `You typed ${quoted(typed)}, which is valid, but the program did not take it.`,
    "Check which answers your condition lets through, in capitals and in small letters.",
  ),
  "key-differs": fault(
    ({ typed, own }: { typed: string; own: string }) =>
      `You typed "${typed}", as the prompt spells it, but the program did not treat it like "${own}".`,
    "Put the answer into small letters once, before anything compares it.",
  ),
  "key-swapped": fault(
    ({ typed, due, taken }: { typed: string; due: Move; taken: Move }) =>
      `The key "${typed}" should be ${MOVE_NAMES[due]}, but in this program it is ${MOVE_NAMES[taken]}.`,
    "Use the keys that the assignment gives.",
  ),
  "bad-input-taken": fault(
    ({ typed }: { typed: string }) =>
      `You typed ${quoted(typed)}, which is not valid, but the program did not refuse it and ask again.`,
    ASK_IN_A_LOOP,
  ),
  "bad-input-upsets": fault(
    ({ typed, cause }: { typed: string } & Cause) =>
      `The bad input ${quoted(typed)} upset the game. ${cause}`,
    ASK_IN_A_LOOP,
  ),

  "code-wrong": fault(codeFaults, "Go through the assignment's rules for the code, one at a time."),
};
