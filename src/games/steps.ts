// A game does no I/O and has no randomness. It yields steps, and whoever drives it replies.

import { compareOutcome, MOVE_NAMES, type Move, type Outcome, type PerMove } from "../core/move.ts";

export interface Question {
  kind: "question";
  expects: "move" | "yes-no" | "number";
  prompt: string;
}

/** Where the secret number lies, seen from a guess. */
export type Hint = "higher" | "lower" | "correct";

/** One line for the player, and the facts behind it. */
export type GameEvent = { text: string } & (
  | { kind: "message"; outcome?: Outcome | undefined }
  | { kind: "round"; player: Move; computer: Move; outcome: Outcome }
  | { kind: "guess"; guess: number; hint: Hint }
  | { kind: "verdict"; outcome: Outcome }
  // No game yields these. A sitting adds them, for a sealed or a coached game.
  | { kind: "sealed"; sealed: string }
  | { kind: "opened"; sealed: string; opened: string }
  | { kind: "forecast"; forecast: PerMove }
  | { kind: "advice" }
);

export type EventOf<Kind> = Extract<GameEvent, { kind: Kind }>;

export type Step =
  | Question
  | GameEvent
  | { kind: "draw-move" }
  | { kind: "draw-number"; min: number; max: number }
  | typeof GAME_OVER;

/** Nothing more belongs to this game. If play goes on, as after a restart, it is a new one. */
export const GAME_OVER = { kind: "game-over" } as const;

/** Part of a game, which comes to a `Result`. */
export type Steps<Result> = Generator<Step, Result, unknown>;

/** A game is "stopped" when the player's input ends before it can finish. */
export type Ending = "finished" | "stopped";
export type Game = Steps<Ending>;

/** Returns what the player typed, or null at the end of input. */
export function* ask(expects: Question["expects"], prompt: string): Steps<string | null> {
  return ((yield { kind: "question", expects, prompt }) ?? null) as string | null;
}

export function* getComputerMove(): Steps<Move> {
  return (yield { kind: "draw-move" }) as Move;
}

export function* getSecretNumber(min: number, max: number): Steps<number> {
  return (yield { kind: "draw-number", min, max }) as number;
}

/** Shows both moves, and returns how the round went for the player. */
export function* judgeRound(computer: Move, player: Move): Steps<Outcome> {
  const outcome = compareOutcome(computer, player);
  const text = `You played ${MOVE_NAMES[player]}. The computer played ${MOVE_NAMES[computer]}.`;
  yield { kind: "round", text, player, computer, outcome };
  return outcome;
}

export function say(text: string, outcome?: Outcome): Step {
  return { kind: "message", text, outcome };
}

export function verdict(text: string, outcome: Outcome): Step {
  return { kind: "verdict", text, outcome };
}
