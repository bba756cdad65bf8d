import { MOVES, type Move, type PerMove } from "../core/move.ts";

/** Luck stays within this many standard deviations, 19 times in 20. */
const LUCK_DEVIATIONS = 1.96;

/** Of one round's outcome, for a random player. */
export const ROUND_VARIANCE = 2 / 3;

/** How far from 0 luck alone leaves wins minus losses. */
export function luckMargin(rounds: number): number {
  return LUCK_DEVIATIONS * Math.sqrt(ROUND_VARIANCE * rounds);
}

/** Which of three counts is furthest from an even share, above or below. */
export function furthestFromEven(counts: PerMove): Move {
  const even = (counts[0] + counts[1] + counts[2]) / 3;
  const distance = (move: Move) => Math.abs(counts[move] - even);
  return MOVES.reduce((best, next) => (distance(next) > distance(best) ? next : best));
}
