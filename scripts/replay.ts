// Measures adaptive on recorded people: npm run replay -- path/to/games.jsonl

import { estimate, sampleOf } from "../src/arena/results/scores.ts";
import { Forecaster } from "../src/bots/adaptive/forecaster.ts";
import { Adaptive } from "../src/bots/adaptive/index.ts";
import type { Weights } from "../src/bots/adaptive/people.ts";
import { compareOutcome } from "../src/core/move.ts";
import { createRandom } from "../src/core/random.ts";
import { type HumanGame, readHumanGames } from "./human-play.ts";
import { fit } from "./regression.ts";

const FOLDS = 5;
/** Each person is replayed this often, to average out the bot's own random moves. */
const REPLAYS = 10;

function replay({ rounds }: HumanGame, weights: Weights, seed: number): number {
  const bot = new Adaptive(createRandom(seed), new Forecaster(weights));
  let score = 0;
  for (const { own, other } of rounds) {
    score += compareOutcome(other, bot.move());
    bot.observe(own, other);
  }
  return score;
}

function report(length: number, games: HumanGame[], weightsWithout: Weights[]): void {
  const perMille: number[] = [];
  for (const [i, game] of games.entries()) {
    if (!game.contested) continue;
    const start = { ...game, rounds: game.rounds.slice(0, length) };
    let score = 0;
    for (let run = 0; run < REPLAYS; run++)
      score += replay(start, weightsWithout[i % FOLDS] ?? {}, i * REPLAYS + run);
    perMille.push(Math.round((1000 * score) / REPLAYS / start.rounds.length));
  }
  const { return: mean, interval } = estimate([sampleOf(perMille)]);
  const [net, low, high] = [mean, ...(interval ?? [])].map((figure) => (figure / 10).toFixed(1));
  console.log(
    `adaptive, rounds 1 to ${length}: ${net} per 100 (${low} to ${high}), ${perMille.length} people`,
  );
}

const games = readHumanGames();
// Each person meets weights that were fitted without them.
const weightsWithout = Array.from({ length: FOLDS }, (_, fold) =>
  fit(games.filter((_, i) => i % FOLDS !== fold)),
);
for (const length of [20, 300]) report(length, games, weightsWithout);
