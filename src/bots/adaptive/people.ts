// How people play, learnt beforehand, so that there is something to go on from the second round.

import { Arrow, TOWARDS } from "./arrow.ts";
import type { Trail } from "./history.ts";

/** For each input, the x and y that it adds to the forecast. */
export type Weights = readonly (readonly number[])[];

/** The last two outcomes, and the player's step between them. */
const SITUATION_DIGITS = 3;
const SITUATIONS = 3 ** SITUATION_DIGITS;

/** A logistic regression, in which everything is seen from the player's last move. */
export class People {
  readonly arrow = new Arrow();
  /** The x and y of each sign, and then a 1 for the present situation among 0s. */
  readonly inputs: Float64Array;

  constructor(
    private readonly signs: Arrow[],
    private readonly reactions: Trail,
    private readonly weights: Weights,
  ) {
    this.inputs = new Float64Array(2 * signs.length + SITUATIONS);
  }

  update(): void {
    const lastMove = TOWARDS[this.reactions.origin];
    this.readInputs(lastMove);
    this.arrow.scale(0);
    this.arrow.addProduct(weigh(this.inputs, this.weights), lastMove);
  }

  private readInputs(lastMove: Arrow): void {
    let input = 0;
    for (const sign of this.signs) {
      this.inputs[input++] = lastMove.x * sign.x + lastMove.y * sign.y;
      this.inputs[input++] = lastMove.x * sign.y - lastMove.y * sign.x;
    }
    const situation = this.reactions.context(SITUATION_DIGITS);
    this.inputs.fill(0, input);
    if (situation !== undefined) this.inputs[input + situation] = 1;
  }
}

export function weigh(inputs: Float64Array, weights: Weights): Arrow {
  const sum = new Arrow();
  for (let i = 0; i < weights.length; i++) {
    const weight = weights[i] as [number, number];
    sum.x += (inputs[i] as number) * weight[0];
    sum.y += (inputs[i] as number) * weight[1];
  }
  return sum;
}
