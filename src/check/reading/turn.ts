// One answer with its reply, before and after it is read.

import { compareOutcome, type Move, type Outcome } from "../../core/move.ts";
import type { Next } from "../assignment/rules.ts";
import type { Stop } from "../running/run.ts";
import type { Clue } from "./english/guesses.ts";
import type { Claim } from "./english/rounds.ts";
import type { Line } from "./lexicon.ts";
import type { Prompt } from "./prompts.ts";

export type Answer = { text: string } & (
  | { kind: "start" | "bad" | "yes" | "no" }
  | { kind: "move"; move: Move }
  | { kind: "guess"; guess: number }
);

export interface Turn {
  answer: Answer;
  /** All up to the game's next question. Any other question on the way is an aside. */
  lines: Line[];
  asides: { line: string; typed: string }[];
  /** The same, as it was on the screen. */
  screen: string;
  /** It is "stuck" at a question that took none of our answers. */
  stop: Stop | "stuck";
  log: string;
  prompt: Prompt | undefined;
  previous: Turn | undefined;
}

/** What a program said in reply to one answer. */
export interface Said {
  /** Each result or verdict, in order. */
  claims: (Claim & { shape: string })[];
  player: Move | undefined;
  computer: Move | undefined;
  /** How the computer's move was told: in so many words, by what was shown, or only by the result. */
  source: "named" | "shown" | "inferred";
  clue: Clue | undefined;
  secret: number | undefined;
  complains: boolean;
  /** A line that meant nothing to us, and might be a result. */
  unread: string | undefined;
  /** What it did next, where that is beyond doubt. */
  next: Next | undefined;
}

export type ReadTurn = Turn & { said: Said };

/** One start of a program. */
export type Run = Turn[];
export type ReadRun = ReadTurn[];

export function isPlay({ answer }: Turn): boolean {
  return answer.kind === "move" || answer.kind === "guess";
}

export function moveTyped({ answer }: Pick<Turn, "answer">): Move | undefined {
  return answer.kind === "move" ? answer.move : undefined;
}

/** How a round should have gone, by the moves that were played. */
export function truthOf({ answer, said }: ReadTurn): Outcome | undefined {
  if (answer.kind !== "move" || said.computer === undefined) return undefined;
  return compareOutcome(said.computer, answer.move);
}

/** A turn that was cut short may have had more to say. */
export function isWhole({ stop }: Turn): boolean {
  return stop === "waiting" || stop === "exited" || stop === "hung";
}

/** Whether the program took an answer for a move or a guess. */
export function isHeeded({ said }: ReadTurn): boolean {
  const isPlayed = said.claims.length > 0 || said.computer !== undefined || said.clue !== undefined;
  return isPlayed && !said.complains;
}
