import type { Move } from "../core/move.ts";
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
