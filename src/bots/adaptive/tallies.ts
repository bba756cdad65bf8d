// Ways to count one side's moves. Each keeps `counts` pointed at the coming round, in fixed memory.

import { type Move, type PerMove, stepsBetween, stepsOn } from "../../core/move.ts";
import type { Trail } from "./history.ts";

export interface Tally {
  readonly counts: PerMove;
  /** Called once the trails hold the round in which this move was played. */
  observe(move: Move): void;
}

/** What was played after the same last digits of a trail. Each visit fades the earlier ones. */
export class AfterContext implements Tally {
  readonly counts: PerMove = [0, 0, 0];
  private readonly table: PerMove[];
  private cell: PerMove | undefined;
  private origin: Move;

  constructor(
    private readonly trail: Trail,
    private readonly digits: number,
    private readonly memory: number,
  ) {
    this.table = new Array(3 ** digits);
    this.cell = this.findCell();
    this.origin = trail.origin;
  }

  observe(move: Move): void {
    if (this.cell) {
      this.cell[0] *= this.memory;
      this.cell[1] *= this.memory;
      this.cell[2] *= this.memory;
      this.cell[stepsBetween(this.origin, move)]++;
    }
    this.cell = this.findCell();
    this.origin = this.trail.origin;
    if (!this.cell) return;
    this.counts[this.origin] = this.cell[0];
    this.counts[stepsOn(this.origin, 1)] = this.cell[1];
    this.counts[stepsOn(this.origin, 2)] = this.cell[2];
  }

  private findCell(): PerMove | undefined {
    const context = this.trail.context(this.digits);
    if (context === undefined) return undefined;
    this.table[context] ??= [0, 0, 0];
    return this.table[context];
  }
}

/** The moves of a recent stretch: `length` rounds, which end `skip` rounds ago. */
export class Recent implements Tally {
  readonly counts: PerMove = [0, 0, 0];
  private readonly moves: Move[] = [];

  constructor(
    private readonly length: number,
    private readonly skip: number,
  ) {}

  observe(move: Move): void {
    this.moves.push(move);
    const entering = this.moves.at(-1 - this.skip);
    if (entering !== undefined) this.counts[entering]++;
    if (this.moves.length > this.length + this.skip) this.counts[this.moves.shift() as Move]--;
  }
}

const LONGEST_MATCH = 8;

/** The move that last followed the longest stretch of the trail that has been seen before. */
export class LongestMatch implements Tally {
  readonly counts: PerMove = [0, 0, 0];
  private readonly lengths: {
    digits: number;
    followers: Int8Array;
    context: number | undefined;
  }[] = [];

  constructor(
    private readonly trail: Trail,
    digitsPerRound: number,
  ) {
    for (let digits = digitsPerRound; digits <= LONGEST_MATCH; digits += digitsPerRound) {
      this.lengths.push({
        digits,
        followers: new Int8Array(3 ** digits).fill(-1),
        context: undefined,
      });
    }
  }

  observe(move: Move): void {
    let longest = -1;
    for (const length of this.lengths) {
      if (length.context !== undefined) length.followers[length.context] = move;
      length.context = this.trail.context(length.digits);
      const follower =
        length.context === undefined ? -1 : (length.followers[length.context] as number);
      if (follower !== -1) longest = follower;
    }
    for (let each = 0; each < 3; each++) this.counts[each as Move] = each === longest ? 1 : 0;
  }
}

/** Several tallies added up. */
export class Pooled implements Tally {
  readonly counts: PerMove = [0, 0, 0];

  constructor(private readonly parts: Tally[]) {}

  observe(): void {
    this.counts[0] = this.counts[1] = this.counts[2] = 0;
    for (const { counts } of this.parts) {
      this.counts[0] += counts[0];
      this.counts[1] += counts[1];
      this.counts[2] += counts[2];
    }
  }
}

/** Whichever of several tallies is the most one-sided. */
export class Surest implements Tally {
  counts: PerMove = [0, 0, 0];

  constructor(private readonly parts: Tally[]) {}

  observe(): void {
    let surest = 0;
    for (const { counts } of this.parts) {
      const share = Math.max(counts[0], counts[1], counts[2]) / (counts[0] + counts[1] + counts[2]);
      if (!(share > surest)) continue;
      surest = share;
      this.counts = counts;
    }
  }
}
