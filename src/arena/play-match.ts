// The library's match between two bots. As in `play`, its callers' mistakes are named.

import { type Bot, type BotFactory, checkExchange } from "../bots/bot.ts";
import { builtIn } from "../bots/index.ts";
import { misuse } from "../core/misuse.ts";
import { isMove, type Move } from "../core/move.ts";
import { createRandom, MAX_SEED } from "../core/random.ts";
import { playRounds } from "./match.ts";

export interface MatchOptions {
  rounds?: number | undefined;
  seed?: number | undefined;
}

/** Rounds, from the first bot's side. Its score is those won less those lost. */
export interface MatchResult {
  score: number;
  won: number;
  lost: number;
  tied: number;
}

const CALL = 'playMatch(adaptive, "markov", { rounds: 1000, seed: 7 })';

/** Each bot is a factory, or a built-in's name. */
export async function playMatch(
  first: BotFactory | string,
  second: BotFactory | string,
  options: MatchOptions = {},
): Promise<MatchResult> {
  if (typeof options !== "object" || options === null) {
    throw misuse("an object of options", options, CALL);
  }
  const { rounds = 1000, seed, ...others } = options;
  const [stray] = Object.keys(others);
  if (stray) throw misuse("the option rounds or seed", stray, CALL);
  if (!Number.isSafeInteger(rounds) || rounds < 1) {
    throw misuse("rounds to be a whole number from 1 up", rounds, CALL);
  }
  // Each has its own generator, so that one bot's draws do not change the other's luck.
  const seeds = seed === undefined ? undefined : createRandom(seed);
  const seat = (bot: BotFactory | string) =>
    checked(factoryOf(bot)(createRandom(seeds?.nextInt(MAX_SEED)), rounds));
  const [{ score, ties }] = await playRounds([seat(first), seat(second)], rounds, false);
  const won = (rounds - ties + score) / 2;
  return { score, won, lost: won - score, tied: ties };
}

/** The factory of the built-in with that name. */
export function builtInBot(name: string): BotFactory {
  if (typeof name !== "string") throw misuse("a bot's name", name, 'builtInBot("markov")');
  const { create } = builtIn(name);
  return (random, rounds) => checked(create(random, rounds));
}

function factoryOf(bot: BotFactory | string): BotFactory {
  if (typeof bot === "string") return builtIn(bot).create;
  if (typeof bot === "function") return bot;
  throw misuse("a bot's name, or a function that makes a bot", bot, CALL);
}

function checked(bot: Bot): Bot {
  if (typeof bot?.move !== "function" || typeof bot.observe !== "function") {
    throw misuse("a bot with move and observe", bot, "() => ({ move: () => ROCK, observe() {} })");
  }
  return {
    move() {
      const move: unknown = bot.move();
      if (isMove(move)) return move;
      throw misuse("move to return ROCK (0), PAPER (1) or SCISSORS (2)", move, "move: () => ROCK");
    },
    observe(own: Move, other: Move) {
      checkExchange(own, other);
      bot.observe(own, other);
    },
  };
}
