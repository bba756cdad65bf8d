import { createHash } from "node:crypto";
import type { Bot } from "../bots/bot.ts";
import { builtIn } from "../bots/index.ts";
import { compareOutcome, type Move, type Outcome } from "../core/move.ts";
import { createRandom } from "../core/random.ts";
import type { Entrant } from "./entrant.ts";
import { BOT_SEEDS, type Fault, OutsideBot } from "./outside-bot.ts";

export type Pair<Each> = [Each, Each];

export interface Rules {
  rounds: number;
  timeout: number;
  seed: number;
}

/** Some of the matches between two entrants. */
export interface Batch {
  rules: Rules;
  entrants: Pair<Entrant>;
  /** Where the two stand in the list of all entrants. */
  places: Pair<number>;
  firstMatch: number;
  count: number;
}

/** How a match went for one side. */
export interface Result {
  score: number;
  forfeit?: Fault & { round: number };
}

type Contestant = Bot | OutsideBot;

export async function playBatch(batch: Batch): Promise<Pair<Result>[]> {
  const results: Pair<Result>[] = [];
  for (let match = batch.firstMatch; results.length < batch.count; match++) {
    const seeds = botSeeds(batch.rules.seed, batch.places, match);
    const first = enter(batch.entrants[0], batch.rules, seeds[0]);
    const second = enter(batch.entrants[1], batch.rules, seeds[1]);
    if (first instanceof OutsideBot || second instanceof OutsideBot) {
      results.push(await playOutside(first, second, batch.rules.rounds));
      await Promise.all([first, second].map((bot) => bot instanceof OutsideBot && bot.stop()));
    } else results.push(playBuiltIns(first, second, batch.rules.rounds));
  }
  return results;
}

/** Hashed, so that neither the order of play nor a bot's own seed tells it its opponent's. */
function botSeeds(seed: number, places: Pair<number>, match: number): Pair<number> {
  const hash = createHash("sha256").update(`${seed} ${places} ${match}`).digest();
  const first = hash.readUInt32BE(0) % BOT_SEEDS;
  const distance = 1 + (hash.readUInt32BE(4) % (BOT_SEEDS - 1));
  return [first, (first + distance) % BOT_SEEDS];
}

function enter({ name, launch }: Entrant, { rounds, timeout }: Rules, seed: number): Contestant {
  if (launch) return new OutsideBot(launch, rounds, seed, timeout);
  return builtIn(name).create(createRandom(seed), rounds);
}

// Built-ins neither wait nor forfeit, and a loop that could await takes longer than their moves.
export function playBuiltIns(first: Bot, second: Bot, rounds: number): Pair<Result> {
  let score = 0;
  for (let round = 1; round <= rounds; round++) {
    const a = first.move();
    const b = second.move();
    score += finishRound(first, a, second, b);
  }
  return [{ score }, { score: -score }];
}

// Slow bots think in turn, so that a match takes one core and neither slows the other's clock.
async function playOutside(
  first: Contestant,
  second: Contestant,
  rounds: number,
): Promise<Pair<Result>> {
  let score = 0;
  for (let round = 1; round <= rounds; round++) {
    const a = await first.move();
    const b = await second.move();
    if (typeof a !== "number" || typeof b !== "number") {
      return [cutShort(a, score, round, rounds), cutShort(b, -score, round, rounds)];
    }
    score += finishRound(first, a, second, b);
  }
  return [{ score }, { score: -score }];
}

/** Tells both sides what was played, and returns how it went for the first. */
function finishRound(first: Contestant, a: Move, second: Contestant, b: Move): Outcome {
  const outcome = compareOutcome(b, a);
  first.observe(a, b);
  second.observe(b, a);
  return outcome;
}

/** A side at fault loses this round and all that remain. A side that is not wins them. */
function cutShort(answer: Move | Fault, score: number, round: number, rounds: number): Result {
  const remaining = rounds - round + 1;
  if (typeof answer === "number") return { score: score + remaining };
  return { score: score - remaining, forfeit: { round, ...answer } };
}
