// Fits the People model to recorded games.

import { Arrow, TOWARDS } from "../src/bots/adaptive/arrow.ts";
import { Panel } from "../src/bots/adaptive/panel.ts";
import { People, type Weights, weigh } from "../src/bots/adaptive/people.ts";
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
  inputs: Float64Array;
  step: Move;
  emphasis: number;
}

/** Ridge regression by gradient descent with momentum. It has no randomness. */
export function fit(games: HumanGame[]): Weights {
  const examples = games.flatMap(examplesFrom);
  const terms = Array.from(examples[0]?.inputs ?? [], (_, i) => {
    const curvature = examples.reduce(
      (sum, e) => sum + e.emphasis * (e.inputs[i] as number) ** 2,
      RIDGE,
    );
    return { x: 0, y: 0, rate: RATE / curvature, velocity: new Arrow() };
  });
  for (let pass = 0; pass < PASSES; pass++) descend(terms, examples);
  return terms.map(({ x, y }) => [x, y].map((weight) => Number(weight.toFixed(3))));
}

function descend(
  terms: { x: number; y: number; rate: number; velocity: Arrow }[],
  examples: Example[],
) {
  const weights = terms.map(({ x, y }) => [x, y]);
  for (const { inputs, step, emphasis } of examples) {
    const expected = new Arrow().pull(...weigh(inputs, weights).chances());
    const error = new Arrow(TOWARDS[step].x - expected.x, TOWARDS[step].y - expected.y);
    terms.forEach(({ velocity, rate }, i) => {
      velocity.x += rate * emphasis * (inputs[i] as number) * error.x;
      velocity.y += rate * emphasis * (inputs[i] as number) * error.y;
    });
  }
  for (const term of terms) {
    term.velocity.x -= term.rate * RIDGE * term.x;
    term.velocity.y -= term.rate * RIDGE * term.y;
    term.x += term.velocity.x;
    term.y += term.velocity.y;
    term.velocity.scale(MOMENTUM);
  }
}

function examplesFrom({ contested, rounds }: HumanGame): Example[] {
  const panel = new Panel();
  const { reactions } = panel.history;
  const people = new People(panel.add(HUMAN_SIGNS), reactions, []);
  const examples = rounds
    .slice(0, contested ? undefined : UNCONTESTED_ROUNDS)
    .map((round, played) => {
      const emphasis = 1 + EARLY_EMPHASIS / (1 + played / EARLY_ROUNDS);
      const example = {
        inputs: people.inputs.slice(),
        step: stepsBetween(reactions.origin, round.other),
        emphasis,
      };
      panel.observe(round);
      people.update();
      return example;
    });
  // The first move is left uniform: favourite openings differ from one population to the next.
  return examples.slice(1);
}
