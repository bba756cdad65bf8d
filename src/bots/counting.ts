// Bots that count the opponent's moves, and counter the commonest.

import { counterTo, MOVES, type Move, type PerMove } from "../core/move.ts";
import type { Random } from "../core/random.ts";
import type { BotFactory } from "./bot.ts";

const noCounts = (): PerMove => [0, 0, 0];

function counterCommonest(counts: PerMove, random: Random): Move {
  const most = Math.max(counts[0], counts[1], counts[2]);
  const first = counts.indexOf(most) as Move;
  if (counts.lastIndexOf(most) === first) return counterTo(first);
  const tied = MOVES.filter((move) => counts[move] === most);
  return counterTo(tied[random.nextInt(tied.length)] as Move);
}

export const frequency: BotFactory = (random) => {
  const counts = noCounts();
  return {
    move: () => counterCommonest(counts, random),
    observe(_, other) {
      counts[other]++;
    },
  };
};

export const markov: BotFactory = (random) => {
  const countsAfter = [noCounts(), noCounts(), noCounts()] as const;
  let counts = noCounts();
  return {
    move: () => counterCommonest(counts, random),
    observe(_, other) {
      counts[other]++;
      counts = countsAfter[other];
    },
  };
};
