// A tally does the counting that a source describes, in fixed memory.

import { type Move, type PerMove, stepsBetween, stepsOn } from "../../core/move.ts";
import type { Exchange } from "../bot.ts";
import type { Matcher } from "../matcher.ts";
import { type Guess, Selector } from "../selector.ts";
import type { Source, Whose } from "./sources.ts";
import type { Trail, Trails } from "./trails.ts";

export type MoveCounts = Float64Array & Record<Move, number>;

type Kind<Name> = Extract<Source, { kind: Name }>;

export function tallyFor(source: Source, trails: Trails, parts: Tally[]): Tally {
  const partCounts = parts.map(({ counts }) => counts);
  switch (source.kind) {
    case "after":
      return new AfterContext(source, trails[source.trail]);
    case "recent":
      return new Recent(source);
    case "match":
      return new AfterRepeat(source, trails.matchers[source.thread]);
    case "pooled":
      return new Pooled(partCounts);
    case "surest":
      return new Surest(partCounts);
    case "selected":
      return new Selected(source, partCounts);
  }
}

export abstract class Tally {
  /** For the coming round. Only `observe` changes them. */
  readonly counts = new Float64Array(3) as MoveCounts;

  /** Takes in a round that the trails and the tally's parts already have. */
  abstract observe(exchange: Exchange): void;
}

class AfterContext extends Tally {
  private readonly table: PerMove[];
  private cell: PerMove | undefined;
  private origin: Move;

  constructor(
    private readonly source: Kind<"after">,
    private readonly trail: Trail,
  ) {
    super();
    this.table = new Array(3 ** source.digits);
    this.cell = this.findCell();
    this.origin = trail.origin;
  }

  observe(exchange: Exchange): void {
    const { side, memory } = this.source;
    if (this.cell) {
      this.cell[0] *= memory;
      this.cell[1] *= memory;
      this.cell[2] *= memory;
      this.cell[stepsBetween(this.origin, moveOf(side, exchange))]++;
    }
    this.cell = this.findCell();
    this.origin = this.trail.origin;
    if (!this.cell) return;
    this.counts[this.origin] = this.cell[0];
    this.counts[stepsOn(this.origin, 1)] = this.cell[1];
    this.counts[stepsOn(this.origin, 2)] = this.cell[2];
  }

  private findCell(): PerMove | undefined {
    const context = this.trail.context(this.source.digits);
    if (context === undefined) return undefined;
    this.table[context] ??= [0, 0, 0];
    return this.table[context];
  }
}

class Recent extends Tally {
  private readonly moves: Move[] = [];

  constructor(private readonly source: Kind<"recent">) {
    super();
  }

  observe(exchange: Exchange): void {
    const { side, rounds, skip } = this.source;
    this.moves.push(moveOf(side, exchange));
    const entering = this.moves.at(-1 - skip);
    if (entering !== undefined) this.counts[entering]++;
    if (this.moves.length > rounds + skip) this.counts[this.moves.shift() as Move]--;
  }
}

class AfterRepeat extends Tally {
  constructor(
    private readonly source: Kind<"match">,
    private readonly matcher: Matcher,
  ) {
    super();
  }

  observe(): void {
    const follower = this.matcher.follower(this.source.length);
    countOnly(follower && moveOf(this.source.side, follower), this.counts);
  }
}

class Pooled extends Tally {
  constructor(private readonly parts: MoveCounts[]) {
    super();
  }

  observe(): void {
    countOnly(undefined, this.counts);
    for (const part of this.parts) {
      this.counts[0] += part[0];
      this.counts[1] += part[1];
      this.counts[2] += part[2];
    }
  }
}

class Surest extends Tally {
  constructor(private readonly parts: MoveCounts[]) {
    super();
  }

  observe(): void {
    let largest = 0;
    for (const part of this.parts) {
      const share = Math.max(part[0], part[1], part[2]) / (part[0] + part[1] + part[2] || 1);
      if (share <= largest) continue;
      largest = share;
      this.counts.set(part);
    }
  }
}

class Selected extends Tally {
  private readonly selector: Selector;

  constructor(
    private readonly source: Kind<"selected">,
    private readonly parts: MoveCounts[],
  ) {
    super();
    this.selector = new Selector(source.memory, source.drops);
  }

  observe(exchange: Exchange): void {
    this.selector.learn(moveOf(this.source.side, exchange));
    countOnly(this.selector.choose(this.parts.map(guessFrom)), this.counts);
  }
}

function moveOf(side: Whose, { own, other }: Exchange): Move {
  return side === "own" ? own : other;
}

function countOnly(guess: Guess, counts: MoveCounts): void {
  counts[0] = counts[1] = counts[2] = 0;
  if (guess !== undefined) counts[guess] = 1;
}

function guessFrom(counts: MoveCounts): Guess {
  const favourite = counts[1] > counts[0] ? 1 : 0;
  const move = counts[2] > counts[favourite] ? 2 : favourite;
  return counts[move] > 0 ? move : undefined;
}
