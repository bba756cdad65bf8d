// Rock-Paper-Scissors against the computer, for as many rounds as the player likes.
// Read `yield` as "show this", and `yield*` as "call this and wait for its result".

import { isYes, parseMove } from "../core/answers.ts";
import { LOSS, type Move, type Outcome, TIE, WIN } from "../core/move.ts";
import {
  ask,
  GAME_OVER,
  type Game,
  getComputerMove,
  judgeRound,
  type Steps,
  say,
  verdict,
} from "./steps.ts";

export function* classic(): Game {
  let playerWins = 0;
  let computerWins = 0;
  let keepPlaying = true;

  // Play rounds until the player has had enough.
  while (keepPlaying) {
    // The computer chooses first, so it cannot react to the player's move.
    const computerMove = yield* getComputerMove();
    const playerMove = yield* getPlayerMove();
    if (playerMove === null) break;

    // Decide the round and keep score.
    const outcome = yield* judgeRound(computerMove, playerMove);
    if (outcome === WIN) playerWins++;
    if (outcome === LOSS) computerWins++;
    yield* announceRound(outcome);

    const answer = yield* ask("yes-no", "Do you want to play another round? (Y/N) ");
    keepPlaying = isYes(answer);
  }

  yield* announceGame(playerWins, computerWins);
  yield GAME_OVER;
  return "finished";
}

// Prompts until it can return ROCK, PAPER or SCISSORS. Returns null if the input has ended.
function* getPlayerMove(): Steps<Move | null> {
  let prompt = "Type R(ock), P(aper) or S(cissors): ";
  let move: Move | undefined;
  do {
    const answer = yield* ask("move", prompt);
    if (answer === null) return null;
    move = parseMove(answer);
    prompt = "Invalid answer. Re-type R, P or S: ";
  } while (move === undefined);
  return move;
}

// Says who won one round.
function* announceRound(outcome: Outcome): Steps<void> {
  if (outcome === WIN) {
    yield say("Yippee! You won that round.", WIN);
  } else if (outcome === LOSS) {
    yield say("Rats! The computer won that round.", LOSS);
  } else {
    yield say("That round ended in a tie.", TIE);
  }
}

// Gives the totals, and says who won the game.
function* announceGame(playerWins: number, computerWins: number): Steps<void> {
  yield say(`You won ${playerWins} rounds. The computer won ${computerWins} rounds.`);
  if (playerWins > computerWins) {
    yield verdict("Yippee! You won the game.", WIN);
  } else if (computerWins > playerWins) {
    yield verdict("Rats! The computer won the game.", LOSS);
  } else {
    yield verdict("The game ended in a tie.", TIE);
  }
}
