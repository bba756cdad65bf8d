// Five rounds of Rock-Paper-Scissors, then an offer to restart.

import { isYes, parseMove } from "../core/answers.ts";
import { LOSS, TIE, WIN } from "../core/move.ts";
import { askUntilValid } from "./prompting.ts";
import {
  ask,
  GAME_OVER,
  type Game,
  getComputerMove,
  judgeRound,
  type Step,
  say,
  verdict,
} from "./steps.ts";

export const ROUNDS = 5;

const MOVE_PROMPTING = {
  expects: "move",
  prompt: "Enter R for Rock, P for Paper or S for Scissors: ",
  complaint: "That is not a move.",
  parse: parseMove,
} as const;

const ROUND_RESULTS = {
  [WIN]: "You win this round.",
  [TIE]: "This round is a tie.",
  [LOSS]: "The computer wins this round.",
};

export function* five(): Game {
  do {
    if ((yield* playRounds()) === "stopped") return "stopped";
  } while (isYes(yield* ask("yes-no", "Do you want to restart the game? (Y/N) ")));
  return "finished";
}

function* playRounds(): Game {
  let wins = 0;
  let losses = 0;
  for (let round = 1; round <= ROUNDS; round++) {
    const computerMove = yield* getComputerMove();
    const playerMove = yield* askUntilValid(MOVE_PROMPTING);
    if (playerMove === null) return "stopped";
    const outcome = yield* judgeRound(computerMove, playerMove);
    if (outcome === WIN) wins++;
    if (outcome === LOSS) losses++;
    yield say(ROUND_RESULTS[outcome], outcome);
    const label = round === ROUNDS ? "Final Round" : `Round ${round}`;
    yield say(`${label} - You: ${wins}, Computer: ${losses}`);
  }
  yield finalVerdict(wins, losses);
  yield GAME_OVER;
  return "finished";
}

function finalVerdict(wins: number, losses: number): Step {
  if (wins > losses) return verdict(`You win the game, ${wins} to ${losses}!`, WIN);
  if (losses > wins) return verdict(`The computer wins the game, ${losses} to ${wins}.`, LOSS);
  return verdict(`The game is a tie, ${wins} to ${losses}.`, TIE);
}
