import type { Game, Step, Steps } from "../games/steps.ts";

/** Runs a game with `handle` between it and its driver. `handle` returns the reply to each step. */
export function* intercept(game: Game, handle: (step: Step) => Steps<unknown>): Game {
  let next = game.next();
  while (!next.done) next = game.next(yield* handle(next.value));
  return next.value;
}
