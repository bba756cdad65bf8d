import type { Move } from "../core/move.ts";
import type { Random } from "../core/random.ts";
import type { BotFactory } from "./bot.ts";

/** Returns ROCK (0), PAPER (1) or SCISSORS (2), each equally likely. */
export function randomMove(random: Random): Move {
  return random.nextInt(3);
}

export const randomBot: BotFactory = (random) => ({
  move: () => randomMove(random),
  observe() {},
});
