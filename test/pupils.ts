// Simulated players for the coach.

import { builtIn } from "../src/bots/index.ts";
import { compareOutcome, type Move, type Outcome, type Round } from "../src/core/move.ts";
import { createRandom, type Random } from "../src/core/random.ts";
import { Habits } from "../src/review/coach/habits.ts";

/** The next move, modulo 3, or nothing for a random one. */
export type Way = (last: Round & { outcome: Outcome }, random: Random) => number | undefined;
export type Phase = [way: Way, rounds: number, opponent?: string];

/** Yields after each round. */
export function* coached(phases: Phase[], seed = 1): Generator<Habits> {
  const random = createRandom(seed);
  const habits = new Habits();
  let last: Parameters<Way>[0] | undefined;
  for (const [way, rounds, opponent = "random"] of phases) {
    const bot = builtIn(opponent).create(random, rounds);
    for (let round = 0; round < rounds; round++) {
      const computer = bot.move();
      const player = (((last && way(last, random)) ?? random.nextInt(3)) % 3) as Move;
      habits.observe({ player, computer }, last, opponent);
      bot.observe(computer, player);
      last = { player, computer, outcome: compareOutcome(computer, player) };
      yield habits;
    }
  }
}

/** Counted from the start of the last phase. Infinity if it never holds. */
export function roundsUntil(
  holds: (habits: Habits) => boolean,
  phases: Phase[],
  seed: number,
): number {
  let round = -phases.slice(0, -1).reduce((sum, [, rounds]) => sum + rounds, 0);
  for (const habits of coached(phases, seed)) if (++round > 0 && holds(habits)) return round;
  return Infinity;
}
