// Rock-Paper-Scissors where the first round that is not a tie decides the game.

import { parseMove, tidy } from "../core/answers.ts";
import { type Move, PAPER, ROCK, SCISSORS, TIE, WIN } from "../core/move.ts";
import { askUntilValid } from "./prompting.ts";
import { GAME_OVER, type Game, getComputerMove, judgeRound, say, verdict } from "./steps.ts";

const MENU = new Map<string, Move>([
  ["1", ROCK],
  ["2", PAPER],
  ["3", SCISSORS],
]);

const MOVE_PROMPTING = {
  expects: "move",
  prompt: "Enter 1 for rock, 2 for paper or 3 for scissors: ",
  complaint: "That is a bad number. Try again.",
  parse: (answer: string) => MENU.get(tidy(answer)) ?? parseMove(answer),
} as const;

export function* suddenDeath(): Game {
  while (true) {
    const computerMove = yield* getComputerMove();
    const playerChoice = yield* askUntilValid(MOVE_PROMPTING);
    if (playerChoice === null) return "stopped";
    const outcome = yield* judgeRound(computerMove, playerChoice);
    if (outcome !== TIE) {
      yield verdict(outcome === WIN ? "You won!" : "You lost.", outcome);
      yield GAME_OVER;
      return "finished";
    }
    yield say("It is a tie. Try again.", TIE);
  }
}
