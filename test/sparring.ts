// Opponents for adaptive that the built-ins do not cover, and a match to meet them in.

import { playBuiltIns } from "../src/arena/match.ts";
import { adaptive, bestReplyTo } from "../src/bots/adaptive/index.ts";
import type { BotFactory } from "../src/bots/bot.ts";
import { frequency, markov } from "../src/bots/counting.ts";
import { randomMove } from "../src/bots/random.ts";
import { beatLast, copy, cycle } from "../src/bots/reacting.ts";
import { counterTo, MOVES, type Move, type PerMove, ROCK } from "../src/core/move.ts";
import { createRandom } from "../src/core/random.ts";

const noisy =
  (create: BotFactory): BotFactory =>
  (random, rounds) => {
    const bot = create(random, rounds);
    return { ...bot, move: () => (random.nextInt(2) ? bot.move() : randomMove(random)) };
  };

/** Changes to another strategy every 100 rounds. */
const fickle: BotFactory = (random, rounds) => {
  const bots = [beatLast, markov, cycle, frequency, copy].map((create) => create(random, rounds));
  let played = 0;
  return {
    move: () => bots[Math.floor(played++ / 100) % bots.length]?.move() ?? ROCK,
    observe(own, other) {
      for (const bot of bots) bot.observe(own, other);
    },
  };
};

/** Repeats a random tune of 17 moves. */
const tune: BotFactory = (random) => {
  const moves = Array.from({ length: 17 }, () => randomMove(random));
  let played = 0;
  return { move: () => moves[played++ % moves.length] ?? ROCK, observe() {} };
};

/** Plays the move that is "due", as people who try to look random do. */
const gambler: BotFactory = (random) => {
  const counts: PerMove = [0, 0, 0];
  return {
    move() {
      const due = MOVES.filter((move) => counts[move] === Math.min(...counts));
      return due[random.nextInt(due.length)] ?? ROCK;
    },
    observe: (own) => void counts[own]++,
  };
};

/** Counters whatever last followed the same three moves of its opponent's. */
const historian: BotFactory = (random) => {
  const followers = new Map<string, Move>();
  let recent = "";
  return {
    move: () => counterTo(followers.get(recent) ?? randomMove(random)),
    observe(_, other) {
      followers.set(recent, other);
      recent = `${recent}${other}`.slice(-3);
    },
  };
};

export const SPARRING = {
  markov,
  frequency,
  "noisy beat-last": noisy(beatLast),
  "noisy markov": noisy(markov),
  fickle,
  tune,
  gambler,
  historian,
};

/** Runs a copy of adaptive on the same rounds, and counters the move that the copy likes best. */
export const copyAttack: BotFactory = (random) => {
  const twin = adaptive(random);
  return {
    move: () => counterTo(bestReplyTo(twin.forecast()).move),
    observe: (own, other) => twin.observe(other, own),
  };
};

/** The first bot's mean score over seeded matches of 1,000 rounds. */
export function spar(first: BotFactory, second: BotFactory, matches: number): number {
  let score = 0;
  for (let match = 0; match < matches; match++) {
    const a = first(createRandom(2 * match), 1000);
    const b = second(createRandom(2 * match + 1), 1000);
    score += playBuiltIns(a, b, 1000)[0].score;
  }
  return score / matches;
}
