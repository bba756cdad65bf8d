// Second-guessing, after Dan Egnor's Iocaine Powder: a guess at a move may be right, or be what the
// other side expects us to expect. So each guess is also turned one and two steps on.

import { counterTo, type Move, type PerMove, stepsBetween, stepsOn } from "../core/move.ts";

export type Guess = Move | undefined;

/** Scores every guess in its three turns, and follows the one that has lately done best. */
export class Selector {
  private guesses: Guess[] = [];
  /** For each guess, what it would have scored to counter it, turned 0, 1 and 2 steps on. */
  private readonly scores: PerMove[] = [];

  /** A score keeps `memory` of itself each round. If it `drops`, a loss wipes it out. */
  constructor(
    private readonly memory: number,
    private readonly drops = false,
  ) {}

  choose(guesses: Guess[]): Guess {
    this.guesses = guesses;
    while (this.scores.length < guesses.length) this.scores.push([0, 0, 0]);
    let best = -Infinity;
    let choice: Guess;
    for (let turn = 0; turn < 3; turn++) {
      for (let i = 0; i < guesses.length; i++) {
        const score = (this.scores[i] as PerMove)[turn as Move];
        const guess = guesses[i];
        if (score <= best || guess === undefined) continue;
        best = score;
        choice = stepsOn(guess, turn as Move);
      }
    }
    return choice;
  }

  /** `move` is the one that the last guesses were at. */
  learn(move: Move): void {
    for (let i = 0; i < this.guesses.length; i++) {
      const scores = this.scores[i] as PerMove;
      const guess = this.guesses[i];
      scores[0] *= this.memory;
      scores[1] *= this.memory;
      scores[2] *= this.memory;
      if (guess === undefined) continue;
      const winning = stepsBetween(guess, move);
      const losing = counterTo(winning);
      scores[winning]++;
      scores[losing] = this.drops ? 0 : scores[losing] - 1;
    }
  }
}
