// Rock, paper and scissors point three ways on a plane, 120° apart. A leaning among them is an
// arrow, and to turn it by 120° is to go from "they will play this" to "they will counter this".

import type { PerMove } from "../../core/move.ts";

const SIN_120 = Math.sqrt(3) / 2;

export class Arrow {
  // A field that starts undefined makes V8 allocate at every store.
  x = 0;
  y = 0;

  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }

  /** The sum of a pull towards each move. */
  static pulled(rock: number, paper: number, scissors: number): Arrow {
    return new Arrow(rock - (paper + scissors) / 2, SIN_120 * (paper - scissors));
  }

  scale(factor: number): this {
    this.x *= factor;
    this.y *= factor;
    return this;
  }

  add(a: Arrow, factor: number): void {
    this.x += factor * a.x;
    this.y += factor * a.y;
  }

  /** Adds `a`, turned and stretched by `b`: their product as complex numbers. */
  addProduct(a: Arrow, b: Arrow, factor = 1): void {
    this.x += factor * (a.x * b.x - a.y * b.y);
    this.y += factor * (a.x * b.y + a.y * b.x);
  }

  /** Adds, times `factor`, the turn that would take `from` to `to`. */
  addTurn(from: Arrow, to: Arrow, factor: number): this {
    this.x += factor * (from.x * to.x + from.y * to.y);
    this.y += factor * (from.x * to.y - from.y * to.x);
    return this;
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

/** An arrow for each predictor. Flat arrays make a move twice as quick as an array of arrows. */
export class Arrows {
  private readonly xs: Float64Array;
  private readonly ys: Float64Array;

  constructor(readonly length: number) {
    this.xs = new Float64Array(length);
    this.ys = new Float64Array(length);
  }

  at(i: number): Arrow {
    return new Arrow(this.xs[i], this.ys[i]);
  }

  set(i: number, { x, y }: Arrow): void {
    this.xs[i] = x;
    this.ys[i] = y;
  }
}
