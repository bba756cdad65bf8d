// Simulated players for the coach.

import type { Bot } from "../src/bots/bot.ts";
import { builtIn } from "../src/bots/index.ts";
import {
  compareOutcome,
  LOSS,
  type Move,
  type Outcome,
  type Round,
  TIE,
  WIN,
} from "../src/core/move.ts";
import { createRandom, type Random } from "../src/core/random.ts";
import { Habits } from "../src/review/coach/habits.ts";
import { Scores } from "../src/review/progress.ts";
import { trendOf } from "../src/review/trend.ts";

/** The next move, modulo 3, or nothing for a random one. */
export type Way = (
  last: Round & { outcome: Outcome },
  random: Random,
  round: number,
) => number | undefined;
export type Phase = [way: Way, rounds: number, opponent?: string];

/** The rounds of a player who goes through these phases. An opponent keeps what it has learnt. */
function* played(phases: Phase[], seed: number) {
  const random = createRandom(seed);
  const bots = new Map<string, Bot>();
  let last: Parameters<Way>[0] | undefined;
  for (const [way, rounds, opponent = "random"] of phases) {
    const bot = bots.get(opponent) ?? builtIn(opponent).create(random, rounds);
    bots.set(opponent, bot);
    for (let i = 0; i < rounds; i++) {
      const computer = bot.move();
      const player = (((last && way(last, random, i)) ?? random.nextInt(3)) % 3) as Move;
      bot.observe(computer, player);
      const round = { player, computer, outcome: compareOutcome(computer, player) };
      yield { round, last, opponent };
      last = round;
    }
  }
}

/** Yields after each round. */
export function* coached(phases: Phase[], seed = 1): Generator<Habits> {
  const habits = new Habits();
  for (const { round, last, opponent } of played(phases, seed)) {
    habits.observe(round, last, opponent);
    yield habits;
  }
}

export const atRandom: Way = () => undefined;

export function looping(letters: string): Way {
  return (_last, _random, round) => "RPS".indexOf(letters.charAt(round % letters.length));
}

export const cycling: Way = (last) => last.player + 1;

/** It shifts either way, and after a tie plays at random. */
export const winStayLoseShift: Way = ({ outcome, player }, random) => {
  if (outcome === TIE) return undefined;
  return outcome === LOSS ? player + 1 + random.nextInt(2) : player;
};

export const WAYS = {
  "always rock": () => 0,
  "never scissors": (_, random) => random.nextInt(2),
  cycling,
  "after a win, the same move": (last) => (last.outcome === WIN ? last.player : undefined),
  "after a tie, what would have won": (last) =>
    last.outcome === TIE ? last.player + 1 : undefined,
  "copying the computer": (last) => last.computer,
  "after a loss, what beat you": (last) => (last.outcome === LOSS ? last.computer : undefined),
  "rock half the time": (_, random) => random.nextInt(4),
  "win-stay, lose-shift": winStayLoseShift,
  "the loop RPSSPR": looping("RPSSPR"),
  "the loop RRPSPSSRPRSPPRSSPR": looping("RRPSPSSRPRSPPRSSPR"),
} satisfies Record<string, Way>;

/** Yields the same two objects after each round. */
function* scored(phases: Phase[], seed: number) {
  const [habits, scores] = [new Habits(), new Scores()];
  for (const { round, last, opponent } of played(phases, seed)) {
    habits.observe(round, last, opponent);
    scores.add(round.outcome, scores.rounds + 1);
    yield { habits, scores };
  }
}

/** Counted from the start of the last phase. Infinity if it never holds. */
export function roundsUntil(
  holds: (habits: Habits, scores: Scores) => boolean,
  phases: Phase[],
  seed: number,
): number {
  const prelude = phases.slice(0, -1).reduce((sum, [, rounds]) => sum + rounds, 0);
  for (const { habits, scores } of scored(phases, seed))
    if (scores.rounds > prelude && holds(habits, scores)) return scores.rounds - prelude;
  return Infinity;
}

/** The progress answer after each round, for a player who meets only `adaptive`. */
export function trendsOf(phases: [Way, number][], seed: number) {
  return Array.from(scored(againstAdaptive(phases), seed), ({ habits, scores }) => ({
    ...trendOf(scores, habits.findings().habits),
    score: scores.between(0, scores.rounds),
  }));
}

function againstAdaptive(phases: [Way, number][]): Phase[] {
  return phases.map(([way, rounds]) => [way, rounds, "adaptive"]);
}

/** The answers that say that the player has changed, and those that tell of a relapse. */
export const RELAPSED = ["worse", "habit again"];
export const CHANGED = ["better", ...RELAPSED];

/** Until a player who meets only `adaptive` gets one of these answers about their progress. */
export function roundsUntilTold(answers: string[], phases: [Way, number][], seed: number): number {
  return roundsUntil(
    (habits, scores) => answers.includes(trendOf(scores, habits.findings().habits).answer),
    againstAdaptive(phases),
    seed,
  );
}
