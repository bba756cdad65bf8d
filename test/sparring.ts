// Opponents for adaptive that the built-ins do not cover, and a match to meet them in.

import { playRounds } from "../src/arena/match.ts";
import { adaptive } from "../src/bots/adaptive/index.ts";
import type { BotFactory } from "../src/bots/bot.ts";
import { frequency, markov } from "../src/bots/counting.ts";
import { history } from "../src/bots/history.ts";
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

/** A history matcher that is none of those that adaptive runs: other lengths, scores and memory. */
const stranger: BotFactory = (random) => {
  const rounds: Move[][] = [];
  const scores = [0, 0, 0];
  let text = "";
  let guess: Move | undefined;
  return {
    move: () =>
      (((guess ?? randomMove(random)) + scores.indexOf(Math.max(...scores)) + 1) % 3) as Move,
    observe(own, other) {
      for (const turn of MOVES)
        scores[turn] = 0.85 * scores[turn] + Number((guess + turn) % 3 === other);
      rounds.push([own, other]);
      text += other;
      const ends = [7, 6, 5, 4, 3, 2, 1].map((length) => {
        const at = text.slice(0, -1).lastIndexOf(text.slice(-length));
        return at < 0 ? undefined : at + length;
      });
      guess = rounds[ends.find(Boolean)]?.[1];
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
  history,
  stranger,
};

/** Runs a copy of adaptive, plays rock while the copy draws at random, and counters every bet. */
export const copyAttack: BotFactory = () => {
  let hasDrawn = false;
  const twin = adaptive({
    nextInt() {
      hasDrawn = true;
      return 0;
    },
  });
  return {
    move() {
      hasDrawn = false;
      const move = twin.move();
      return hasDrawn ? ROCK : counterTo(move);
    },
    observe: (own, other) => twin.observe(other, own),
  };
};

/** Cycles, as many people do: mostly forwards, and mostly backwards after a win. */
export const humanLike: BotFactory = (random) => {
  let next = randomMove(random);
  return {
    move: () => next,
    observe(own, other) {
      const steps = own === counterTo(other) ? [2, 2, 1, 0] : [1, 1, 1, 2];
      next = ((own + steps[random.nextInt(4)]) % 3) as Move;
    },
  };
};

/** The first bot's mean score over seeded matches of 1,000 rounds. */
export async function spar(
  first: BotFactory,
  second: BotFactory,
  matches: number,
): Promise<number> {
  let score = 0;
  for (let match = 0; match < matches; match++) {
    const a = first(createRandom(2 * match), 1000);
    const b = second(createRandom(2 * match + 1), 1000);
    score += (await playRounds([a, b], 1000, false))[0].score;
  }
  return score / matches;
}
