import { type BotFactory, type Move, PAPER, ROCK, SCISSORS } from "rps";

const WHAT_BEATS = { [ROCK]: PAPER, [PAPER]: SCISSORS, [SCISSORS]: ROCK } as const;

// Expects the opponent to counter its last move, and counters that.
const secondGuess: BotFactory = () => {
  let next: Move = ROCK;
  return {
    move() {
      return next;
    },
    observe(own) {
      const expected = WHAT_BEATS[own];
      next = WHAT_BEATS[expected];
    },
  };
};

export default secondGuess;
