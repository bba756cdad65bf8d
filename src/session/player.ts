import type { BotFactory, Opponent } from "../bots/bot.ts";
import type { GameEvent, Question } from "../games/steps.ts";

/** The person's side of a game: a terminal, a page or a test. */
export interface Player {
  /** Returns what the player typed, or null at the end of input. */
  ask(question: Question): string | null | Promise<string | null>;
  show(event: GameEvent): void;
}

export interface PlayOptions {
  /** From 0 to 2^32 - 1. The same seed and answers give the same game. */
  seed?: number | undefined;
  /** Plays the computer's moves. By default they are uniformly random. */
  opponent?: BotFactory<Opponent> | undefined;
}
