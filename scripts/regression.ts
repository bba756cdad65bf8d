// Fits the People model to recorded games.

import { Arrow, Arrows, TOWARDS } from "../src/bots/adaptive/arrow.ts";
import { Panel } from "../src/bots/adaptive/panel.ts";
import { INPUT_NAMES, inputsFrom, type Weights, weigh } from "../src/bots/adaptive/people.ts";
import { HUMAN_SIGNS } from "../src/bots/adaptive/predictors.ts";
import { type Move, stepsBetween } from "../src/core/move.ts";
import type { HumanGame } from "./human-play.ts";

/** After this, people facing a fixed pattern have learnt it, and no longer play as others do. */
const UNCONTESTED_ROUNDS = 40;
/** Most games are short, so early rounds count up to this much more. */
const EARLY_EMPHASIS = 3;
const EARLY_ROUNDS = 15;
const RIDGE = 5;
const PASSES = 150;
const MOMENTUM = 0.9;
const RATE = 0.25;

interface Example {
  inputs: number[];
  step: Move;
  emphasis: number;
}

/** Ridge regression by gradient descent with momentum. It has no randomness. */
export function fit(games: HumanGame[]): Weights {
  const examples = games.flatMap(examplesFrom);
  const terms = INPUT_NAMES.map((name, i) => {
    const curvature = examples.reduce(
      (sum, { emphasis, inputs }) => sum + emphasis * (inputs[i] as number) ** 2,
      RIDGE,
    );
    return { name, weight: new Arrow(), velocity: new Arrow(), rate: RATE / curvature };
  });
  const weights = terms.map(({ weight }) => weight);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { inputs, step, emphasis } of examples) {
      const expected = Arrow.pulled(...weigh(inputs, weights).chances());
      const error = new Arrow(TOWARDS[step].x - expected.x, TOWARDS[step].y - expected.y);
      terms.forEach(({ velocity, rate }, i) => {
        velocity.add(error, rate * emphasis * (inputs[i] as number));
      });
    }
    for (const { weight, velocity, rate } of terms) {
      velocity.add(weight, -rate * RIDGE);
      weight.add(velocity, 1);
      velocity.scale(MOMENTUM);
    }
  }
  const rounded = (weight: number) => Number(weight.toFixed(3));
  return Object.fromEntries(
    terms.map(({ name, weight }) => [name, [rounded(weight.x), rounded(weight.y)]]),
  );
}

// The first move is left uniform: favourite openings differ from one population to the next.
function examplesFrom({ contested, rounds }: HumanGame): Example[] {
  const panel = new Panel(HUMAN_SIGNS);
  const { reactions } = panel.trails;
  const signs = new Arrows(HUMAN_SIGNS.length);
  const used = rounds.slice(0, contested ? undefined : UNCONTESTED_ROUNDS);
  return used.flatMap((exchange, i) => {
    panel.observe(exchange);
    panel.readInto(signs);
    const inputs = inputsFrom(signs, reactions);
    const next = used[i + 1];
    const emphasis = 1 + EARLY_EMPHASIS / (1 + (i + 1) / EARLY_ROUNDS);
    return next ? { inputs, step: stepsBetween(reactions.origin, next.other), emphasis } : [];
  });
}
