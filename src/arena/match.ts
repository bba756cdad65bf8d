// One match: one loop, which returns one record.

import {
  compareOutcome,
  letterOf,
  MOVES,
  type Move,
  type Outcome,
  ROCK,
  TIE,
} from "../core/move.ts";
import { type Crash, crashIn } from "./crash.ts";

export type Pair<Each> = [Each, Each];

/** Returns a way to put pairs the other way round, or to leave them be. */
export function turning(isTurned: boolean) {
  return <Each>(pair: Pair<Each>): Pair<Each> => (isTurned ? [pair[1], pair[0]] : pair);
}

/** A move, or a non-move that leaves the round unscored. */
export type Throw = Move | "unscored";

export interface Fault {
  reason: string;
  /** An overloaded machine could have caused it. */
  mayBeLoad?: boolean;
  /** Read from the bot's log when the match is reported. */
  crash?: Crash | undefined;
}

/** What is known of an outside bot once it has stopped. */
export interface Remarks {
  /** The end of what it printed. */
  log: string;
  nonMoves: number;
  slowMoves: number;
  note?: string | undefined;
}

export interface Contestant {
  move(): Move | Promise<Throw | Fault>;
  observe(own: Move, other: Move): void;
  stop?(): Promise<Remarks>;
}

/** How a match went for one side. */
export interface Side extends Partial<Remarks> {
  score: number;
  /** Rounds that neither side won. */
  ties: number;
  /** A letter for each round played, and "-" for a non-move that was not scored. */
  moves?: string | undefined;
  forfeit?: (Fault & { round: number }) | undefined;
}

/** The bots think in turn, so that a match takes one core and neither slows the other's clock. */
export async function playRounds(
  [first, second]: Pair<Contestant>,
  rounds: number,
  keepsMoves: boolean,
): Promise<Pair<Side>> {
  const moves = keepsMoves && ([new Uint8Array(rounds), new Uint8Array(rounds)] as const);
  let replies: Pair<Throw | Fault> = [ROCK, ROCK];
  let score = 0;
  let ties = 0;
  let played = 0;
  for (; played < rounds; played++) {
    // A built-in answers at once, and to await it would take longer than its move.
    const pendingA = first.move();
    const a = typeof pendingA === "number" ? pendingA : await pendingA;
    const pendingB = second.move();
    const b = typeof pendingB === "number" ? pendingB : await pendingB;
    if (isFault(a) || isFault(b)) {
      replies = [a, b];
      break;
    }
    if (a === b || a === "unscored" || b === "unscored") ties++;
    else score += compareOutcome(b, a);
    first.observe(shown(a), shown(b));
    second.observe(shown(b), shown(a));
    if (moves) [moves[0][played], moves[1][played]] = [codeOf(a), codeOf(b)];
  }
  const remarks = await Promise.all([first.stop?.(), second.stop?.()]);
  const side = (seat: 0 | 1, score: number): Side => {
    const reply = replies[seat];
    // A side at fault loses this round and all that remain. A side that is not wins them.
    const forfeit = isFault(reply) ? { round: played + 1, ...reply } : undefined;
    const rest = (forfeit ? -1 : 1) * (rounds - played);
    return {
      score: score + rest,
      ties,
      moves: moves ? new TextDecoder().decode(moves[seat].subarray(0, played)) : undefined,
      forfeit,
      ...remarks[seat],
    };
  };
  return [side(0, score), side(1, -score)];
}

/** With the error that its log shows, if it forfeited by one. */
export function withCrash(side: Side): Side {
  const { forfeit, log = "" } = side;
  return forfeit ? { ...side, forfeit: { ...forfeit, crash: crashIn(forfeit.reason, log) } } : side;
}

function isFault(reply: Throw | Fault): reply is Fault {
  return typeof reply === "object";
}

/** The protocol has no word for a non-move, so both sides are told of rock. */
export function shown(reply: Throw): Move {
  return reply === "unscored" ? ROCK : reply;
}

function codeOf(reply: Throw): number {
  return (reply === "unscored" ? "-" : letterOf(reply)).charCodeAt(0);
}

const LETTERS = new Map(MOVES.map((move) => [letterOf(move), move]));

/** How a round went for one side, from two letters of the moves that were kept. */
export function compareLetters(own = "", other = ""): Outcome {
  const [ours, theirs] = [LETTERS.get(own), LETTERS.get(other)];
  return ours === undefined || theirs === undefined ? TIE : compareOutcome(theirs, ours);
}
