import { misuse } from "../core/misuse.ts";
import { isMove, type Move } from "../core/move.ts";
import type { Random } from "../core/random.ts";

/** Both moves of a round, as a bot sees them. */
export interface Exchange {
  own: Move;
  other: Move;
}

export interface Bot {
  /** Its move for the next round. It is asked first, so it has no way to look. */
  move(): Move;
  /** The round just played. `own` is the truth, even where the bot answered something else. */
  observe(own: Move, other: Move): void;
}

/** Makes a bot for one match. `rounds` is 0 where it is not known, as against a person. */
export type BotFactory<Made = Bot> = (random: Random, rounds: number) => Made;

/** A bot that may take its time, such as one in another process. */
export interface Opponent extends Omit<Bot, "move"> {
  move(): Move | Promise<Move>;
}

/** For the bots that the library hands out, whose callers may have no type checker. */
export function checkExchange(own: unknown, other: unknown): void {
  if (isMove(own) && isMove(other)) return;
  const wrong = isMove(own) ? other : own;
  throw misuse("ROCK (0), PAPER (1) or SCISSORS (2)", wrong, "observe(ROCK, PAPER)");
}
