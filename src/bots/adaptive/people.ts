// How people play, learnt beforehand, so that there is something to go on from the second round.
// It is a logistic regression, in which everything is seen from the player's last move.

import { Arrow, type Arrows, TOWARDS } from "./arrow.ts";
import { HUMAN_SIGNS } from "./predictors.ts";
import type { Trail } from "./trails.ts";

/** For each input by name, the x and y that it adds to the forecast. */
export type Weights = Record<string, number[]>;

/** The last two outcomes for the person, and their step between them, in the order of `Trail.context`. */
const OUTCOMES = ["tie", "win", "loss"];
const STEPS = ["stay", "forwards", "backwards"];
const SITUATIONS = OUTCOMES.flatMap((first) =>
  STEPS.flatMap((step) => OUTCOMES.map((last) => `${first}, ${step}, ${last}`)),
);
const SITUATION_DIGITS = 3;

/** Each sign's reach along the last move and across it, and then the situations. */
export const INPUT_NAMES = [
  ...HUMAN_SIGNS.flatMap(({ name }) => [`${name}: along`, `${name}: across`]),
  ...SITUATIONS,
];

/** `arrows` begins with those of the signs. The present situation is a 1 among 0s. */
export function inputsFrom(arrows: Arrows, reactions: Trail): number[] {
  const last = TOWARDS[reactions.origin];
  const inputs: number[] = new Array(INPUT_NAMES.length).fill(0);
  for (let i = 0; i < HUMAN_SIGNS.length; i++) {
    const sign = arrows.at(i);
    inputs[2 * i] = last.x * sign.x + last.y * sign.y;
    inputs[2 * i + 1] = last.x * sign.y - last.y * sign.x;
  }
  const situation = reactions.context(SITUATION_DIGITS);
  if (situation !== undefined) inputs[2 * HUMAN_SIGNS.length + situation] = 1;
  return inputs;
}

export function weigh(inputs: number[], weights: Arrow[]): Arrow {
  const sum = new Arrow();
  for (let i = 0; i < weights.length; i++) sum.add(weights[i] as Arrow, inputs[i] as number);
  return sum;
}

export class People {
  private readonly weights: Arrow[];

  constructor(weights: Weights) {
    this.weights = INPUT_NAMES.map((name) => {
      const [x, y] = weights[name] ?? [];
      if (x === undefined) throw new Error(`There is no weight for "${name}". Run npm run fit.`);
      return new Arrow(x, y);
    });
  }

  predict(arrows: Arrows, reactions: Trail): Arrow {
    const step = weigh(inputsFrom(arrows, reactions), this.weights);
    const move = new Arrow();
    move.addProduct(step, TOWARDS[reactions.origin]);
    return move;
  }
}
