// What a program is allowed. Processor time does not depend on what else the machine is doing.

import type { Stop } from "./run.ts";

/** Characters printed in reply to one answer. */
export const MAX_OUTPUT = 100_000;

const TURN_WORK_MS = 4000;
const TURN_PAUSE_MS = 15_000;
const TOTAL_MS = 60_000;
/** By the wall clock, for a program that escapes the other measures. */
const BACKSTOP_MS = 20 * 60_000;

/** The time that one program has used, over all its starts. */
export class Allowance {
  private readonly deadline = Date.now() + BACKSTOP_MS;
  private total = 0;
  private turn = { work: 0, pause: 0 };

  beginTurn(): void {
    this.turn = { work: 0, pause: 0 };
  }

  spend(use: "work" | "pause", milliseconds: number): void {
    this.turn[use] += milliseconds;
    this.total += milliseconds;
  }

  get isSpent(): boolean {
    return this.total > TOTAL_MS || Date.now() > this.deadline;
  }

  /** Why this turn must be cut short, if it must. */
  get overrun(): Stop | undefined {
    if (this.turn.work > TURN_WORK_MS || this.turn.pause > TURN_PAUSE_MS) return "hung";
    return this.isSpent ? "out-of-time" : undefined;
  }
}
