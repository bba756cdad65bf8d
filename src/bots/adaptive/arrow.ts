// Rock, paper and scissors point three ways on a plane, 120° apart. A leaning among them is an
// arrow, and to turn it by 120° is to go from "they will play this" to "they will counter this".

import type { PerMove } from "../../core/move.ts";

const SIN_120 = Math.sqrt(3) / 2;

export class Arrow {
  // A field that starts undefined makes V8 allocate at every store, which doubles the time a move.
  x = 0;
  y = 0;

  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }

  /** Becomes the sum of a pull towards each move. */
  pull(rock: number, paper: number, scissors: number): this {
    this.x = rock - (paper + scissors) / 2;
    this.y = SIN_120 * (paper - scissors);
    return this;
  }

  scale(factor: number): void {
    this.x *= factor;
    this.y *= factor;
  }

  /** Adds `a`, turned and stretched by `b`: their product as complex numbers. */
  addProduct(a: Arrow, b: Arrow): void {
    this.x += a.x * b.x - a.y * b.y;
    this.y += a.x * b.y + a.y * b.x;
  }

  /** Adds, times `factor`, the turn that would take `from` to `to`. */
  addTurn(from: Arrow, to: Arrow, factor: number): void {
    this.x += factor * (from.x * to.x + from.y * to.y);
    this.y += factor * (from.x * to.y - from.y * to.x);
  }

  get square(): number {
    return this.x * this.x + this.y * this.y;
  }

  /** The softmax of how far it reaches towards each move. */
  chances(): PerMove {
    const paperReach = SIN_120 * this.y - this.x / 2;
    const scissorsReach = -SIN_120 * this.y - this.x / 2;
    const furthest = Math.max(this.x, paperReach, scissorsReach);
    const rock = Math.exp(this.x - furthest);
    const paper = Math.exp(paperReach - furthest);
    const scissors = Math.exp(scissorsReach - furthest);
    const total = rock + paper + scissors;
    return [rock / total, paper / total, scissors / total];
  }
}

export const TOWARDS = [
  new Arrow(1, 0),
  new Arrow(-0.5, SIN_120),
  new Arrow(-0.5, -SIN_120),
] as const;
