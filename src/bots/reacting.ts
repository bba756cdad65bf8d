// Bots that remember only the last round.

import { compareOutcome, counterTo, type Move, ROCK, WIN } from "../core/move.ts";
import type { Random } from "../core/random.ts";
import type { BotFactory } from "./bot.ts";
import { randomMove } from "./random.ts";

function reacting(
  react: (own: Move, other: Move) => Move,
  open: (random: Random) => Move = randomMove,
): BotFactory {
  return (random) => {
    let next = open(random);
    return {
      move: () => next,
      observe(own, other) {
        next = react(own, other);
      },
    };
  };
}

export const cycle = reacting(counterTo, () => ROCK);

export const copy = reacting((_, other) => other);

export const beatLast = reacting((_, other) => counterTo(other));

export const winStayLoseShift = reacting((own, other) =>
  compareOutcome(other, own) === WIN ? own : counterTo(own),
);
