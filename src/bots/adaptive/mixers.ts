// A mixer gives each predictor a weight that is itself an arrow: its length is how far to trust the
// predictor, and its angle whether to follow it, counter it, or counter the counter.

import type { Move, PerMove } from "../../core/move.ts";
import { Arrow, Arrows, TOWARDS } from "./arrow.ts";

export interface Mixer {
  /** The chances of the opponent's next move. */
  forecast(inputs: Arrows): PerMove;
  /** `move` is what came, after `forecast` had been made from `inputs`. */
  learn(inputs: Arrows, move: Move, forecast: PerMove): void;
}

export interface SparseTuning {
  rate: number;
  /** Lets a weight of nothing begin to grow. */
  seed: number;
  /** What a weight loses each round. */
  fade: number;
  /** The rate starts this much higher, and half of that has gone after EARLY_ROUNDS. */
  boost: number;
}

const EARLY_ROUNDS = 20;
/** Keeps a step small when a forecast that was all but certain turns out wrong. */
const MIN_DOUBT = 0.02;

/** Online logistic regression, with proportionate updates: large weights learn fastest. */
export class SparseMixer implements Mixer {
  private readonly steps: Float64Array;
  private rounds = 0;

  constructor(
    private readonly weights: Arrows,
    private readonly tuning: SparseTuning,
  ) {
    this.steps = new Float64Array(weights.length);
  }

  forecast(inputs: Arrows): PerMove {
    const sum = new Arrow();
    for (let i = 0; i < inputs.length; i++) sum.addProduct(inputs.at(i), this.weights.at(i));
    return sum.chances();
  }

  learn(inputs: Arrows, move: Move, forecast: PerMove): void {
    const { weights, steps } = this;
    const expected = Arrow.pulled(forecast[0], forecast[1], forecast[2]);
    const error = new Arrow(TOWARDS[move].x - expected.x, TOWARDS[move].y - expected.y);
    const doubt = MIN_DOUBT + (1 - expected.square) / 2;
    // As in Newton's method, many predictors that agree must not add up to an overshoot.
    const damping = 1 / (1 + doubt * this.chooseSteps(inputs));
    const kept = 1 - this.tuning.fade;
    for (let i = 0; i < inputs.length; i++) {
      const faded = weights.at(i).scale(kept);
      weights.set(i, faded.addTurn(inputs.at(i), error, (steps[i] as number) * damping));
    }
  }

  /** Returns how far the steps together would move the forecast. */
  private chooseSteps(inputs: Arrows): number {
    const { rate, seed, boost } = this.tuning;
    const pace = rate * (1 + boost / (1 + this.rounds++ / EARLY_ROUNDS));
    let reach = 0;
    for (let i = 0; i < inputs.length; i++) {
      const step = pace * (seed + Math.sqrt(this.weights.at(i).square));
      this.steps[i] = step;
      reach += step * inputs.at(i).square;
    }
    return reach;
  }
}

export interface LeaderTuning {
  /** What a predictor's record loses each round. */
  fade: number;
  /** Counts as this much evidence that a predictor is useless. */
  scepticism: number;
  /** How strongly the votes favour the best fit. */
  sharpness: number;
  confidence: number;
}

/** This far behind the leader, a vote is too small to be worth working out. */
const OUT_OF_THE_RACE = 4;

/** Fits each predictor alone by ridge regression, and follows those that have lately fitted best. */
export class LeaderMixer implements Mixer {
  private readonly hits: Arrows;
  private readonly evidence: Float64Array;
  private readonly fits: Float64Array;
  private bestFit = 0;

  constructor(
    inputs: number,
    private readonly tuning: LeaderTuning,
  ) {
    this.hits = new Arrows(inputs);
    this.evidence = new Float64Array(inputs);
    this.fits = new Float64Array(inputs);
  }

  forecast(inputs: Arrows): PerMove {
    const { scepticism, sharpness, confidence } = this.tuning;
    const sum = new Arrow();
    let votes = 0;
    for (let i = 0; i < inputs.length; i++) {
      const lag = sharpness * (this.bestFit - (this.fits[i] as number));
      if (lag > OUT_OF_THE_RACE) continue;
      const vote = Math.exp(-lag);
      const evidence = (this.evidence[i] as number) + scepticism;
      sum.addProduct(inputs.at(i), this.hits.at(i), vote / evidence);
      votes += vote;
    }
    return sum.scale(confidence / votes).chances();
  }

  learn(inputs: Arrows, move: Move): void {
    const kept = 1 - this.tuning.fade;
    let bestFit = 0;
    for (let i = 0; i < inputs.length; i++) {
      const input = inputs.at(i);
      const hits = this.hits.at(i).scale(kept).addTurn(input, TOWARDS[move], 1);
      const evidence = (this.evidence[i] as number) * kept + input.square;
      const fit = hits.square / (evidence + this.tuning.scepticism);
      this.hits.set(i, hits);
      this.evidence[i] = evidence;
      this.fits[i] = fit;
      if (fit > bestFit) bestFit = fit;
    }
    this.bestFit = bestFit;
  }
}
