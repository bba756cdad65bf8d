// What a program is allowed. Processor time does not depend on what else the machine is doing.

import type { Reply, Stop } from "./run.ts";

/** Characters printed in reply to one answer. */
export const MAX_OUTPUT = 100_000;

/** So much is kept of a reply that had no end. Just where it was cut off differs between runs. */
const KEPT_OUTPUT = 2000;

/** A program has hung if it computes for this long in one turn. */
const TURN_WORK_MS = 4000;
const TOTAL_MS = 60_000;
/** By the wall clock, for a program that escapes the other measures. */
const BACKSTOP_MS = 20 * 60_000;

export function shortened(reply: Reply): Reply {
  const isEndless = reply.stop === "flooded" || reply.stop === "too-deep";
  return isEndless ? { ...reply, output: reply.output.slice(0, KEPT_OUTPUT) } : reply;
}

/** The time that one program has used, over all its starts. */
export class TimeBudget {
  private readonly deadline = Date.now() + BACKSTOP_MS;
  private total = 0;
  private turn = { work: 0, pause: 0 };

  /** A program has also hung if it sleeps for `maxPause` milliseconds. */
  constructor(private readonly maxPause: number) {}

  beginTurn(): void {
    this.turn = { work: 0, pause: 0 };
  }

  /** Call when the program prints. A slow animation is many short pauses, and no hang. */
  endPause(): void {
    this.turn.pause = 0;
  }

  spend(use: "work" | "pause", milliseconds: number): void {
    this.turn[use] += milliseconds;
    this.total += milliseconds;
  }

  /** Filling memory is as endless as a hang, and costs as much, however soon the limit is met. */
  spendWholeTurn(): void {
    this.spend("work", Math.max(0, TURN_WORK_MS - this.turn.work));
  }

  get isSpent(): boolean {
    return this.total > TOTAL_MS || Date.now() > this.deadline;
  }

  /** Why this turn must be cut short, if it must. */
  get overrun(): Stop | undefined {
    if (this.turn.work > TURN_WORK_MS || this.turn.pause > this.maxPause) return "hung";
    return this.isSpent ? "out-of-time" : undefined;
  }
}
