import { MOVE_NAMES, type Round } from "../core/move.ts";
import type { Ending, Game, GameEvent, Step } from "../games/steps.ts";

/** All that was played in one game: its rounds, or its secret number and the guesses at it. */
export type Played = { rounds: Round[] } | { secret: number; guesses: number[] };

export interface Replayed {
  /** What the game said on the way. */
  events: GameEvent[];
  /** The first step that what was played cannot answer, or the game's ending. */
  next: IteratorResult<Step, Ending>;
}

/**
 * Brings a game to where it stood. No opponent is asked, and nothing is recorded again. `next` is
 * where it stands now, if it is not new.
 */
export function replay(game: Game, played: Played, next = game.next()): Replayed {
  const replies = repliesFrom(played);
  const events: GameEvent[] = [];
  let replied = 0;
  while (!next.done) {
    const step = next.value;
    if ("text" in step) {
      events.push(step);
      next = game.next();
    } else if (replied === replies.length) break;
    else if (step.kind === "game-over") next = game.next();
    else if (step.kind === "question" && step.expects === "yes-no") next = game.next("yes");
    else next = game.next(replies[replied++]);
  }
  return { events, next };
}

/** In the order that a game asks: the computer's draw, and then the player's answers. */
function repliesFrom(played: Played): unknown[] {
  if ("secret" in played) return [played.secret, ...played.guesses.map(String)];
  const replies = [];
  for (const { computer, player } of played.rounds) replies.push(computer, MOVE_NAMES[player]);
  return replies;
}
