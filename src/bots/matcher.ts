// History matching: the present is expected to go on as its longest, latest repeat did.

import type { Exchange } from "./bot.ts";

/** Older rounds are forgotten, so that time and memory stay flat. */
const WINDOW = 1024;
export const LONGEST_MATCH = 30;

/** Whose moves must repeat. */
export type Thread = "own" | "other" | "both";

const LENGTHS = LONGEST_MATCH + 1;

export class Matcher {
  /** Rings, by the round's number: the round, and the part of it that is compared. */
  private readonly exchanges: Exchange[] = [];
  private readonly symbols = new Int8Array(WINDOW);
  /** For each round and length, the last round before it that ended the same stretch, or 0. */
  private readonly repeats = new Int32Array(WINDOW * LENGTHS);
  private round = 0;
  private longest = 0;

  constructor(private readonly thread: Thread) {}

  observe(exchange: Exchange): void {
    const symbol =
      this.thread === "both" ? 3 * exchange.own + exchange.other : exchange[this.thread];
    const slot = ++this.round % WINDOW;
    this.exchanges[slot] = exchange;
    this.symbols[slot] = symbol;
    this.repeats.fill(0, slot * LENGTHS, (slot + 1) * LENGTHS);
    for (this.longest = 0; this.longest < LONGEST_MATCH; this.longest++) {
      const repeat = this.extend(this.longest, symbol);
      if (repeat === 0) break;
      this.repeats[slot * LENGTHS + this.longest + 1] = repeat;
    }
  }

  /** The round that followed the longest repeat, of up to `length` rounds. */
  follower(length: number): Exchange | undefined {
    if (this.longest === 0) return undefined;
    const repeat = this.repeatOf(this.round, Math.min(length, this.longest));
    return this.exchanges[(repeat + 1) % WINDOW];
  }

  /** Goes back through the last round's repeats of this length, to one that went on as it has now. */
  private extend(length: number, symbol: number): number {
    const oldest = Math.max(this.round - WINDOW + 1, length);
    let repeat = this.repeatOf(this.round - 1, length);
    while (repeat >= oldest) {
      if (this.symbols[(repeat + 1) % WINDOW] === symbol) return repeat + 1;
      repeat = this.repeatOf(repeat, length);
    }
    return 0;
  }

  /** An empty stretch repeats in every round. */
  private repeatOf(round: number, length: number): number {
    return length === 0 ? round - 1 : (this.repeats[(round % WINDOW) * LENGTHS + length] as number);
  }
}
