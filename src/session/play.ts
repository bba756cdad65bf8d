import type { BotFactory, Opponent } from "../bots/bot.ts";
import { randomBot } from "../bots/random.ts";
import { createRandom, type Random } from "../core/random.ts";
import type { Ending, Game, GameEvent, Question, Step } from "../games/steps.ts";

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

/** Plays a game to its end. */
export async function play(game: Game, player: Player, options: PlayOptions = {}): Promise<Ending> {
  const random = createRandom(options.seed);
  const opponent = (options.opponent ?? randomBot)(random, 0);
  let next = game.next();
  while (!next.done) {
    const answer = reply(next.value, player, opponent, random);
    // Most steps need no waiting, and to await them all would double the time of a round.
    next = game.next(typeof answer === "object" ? await answer : answer);
  }
  if (next.value === "stopped") player.show({ kind: "message", text: "Game stopped early." });
  return next.value;
}

function reply(step: Step, player: Player, opponent: Opponent, random: Random): unknown {
  if (step.kind === "question") return player.ask(step);
  if (step.kind === "draw-move") return opponent.move();
  if (step.kind === "draw-number") return step.min + random.nextInt(step.max - step.min + 1);
  if (step.kind === "round") opponent.observe(step.computer, step.player);
  return player.show(step);
}
