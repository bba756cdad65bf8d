import { type BotFactory, type Move, ROCK } from "rps";

// Expects the opponent to counter its last move, and counters that.
const secondGuess: BotFactory = () => {
  let next: Move = ROCK;
  return {
    move: () => next,
    observe: (own) => (next = ((own + 2) % 3) as Move),
  };
};
export default secondGuess;
