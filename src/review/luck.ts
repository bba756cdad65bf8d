import { MOVES, type Move, type PerMove } from "../core/move.ts";

/** How far from 0 luck alone leaves wins minus losses, 19 times in 20. A round's variance is 2/3. */
export function luckMargin(rounds: number): number {
  return 1.96 * Math.sqrt((2 * rounds) / 3);
}

/** Which of three counts is furthest from an even share, above or below. */
export function furthestFromEven(counts: PerMove): Move {
  const even = (counts[0] + counts[1] + counts[2]) / 3;
  const distance = (move: Move) => Math.abs(counts[move] - even);
  return MOVES.reduce((best, next) => (distance(next) > distance(best) ? next : best));
}
