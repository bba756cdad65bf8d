// A mixer gives each predictor a weight that is itself an arrow: its length is how far to trust the
// predictor, and its angle whether to follow it, counter it, or counter the counter.

import type { Move, PerMove } from "../../core/move.ts";
import { Arrow, TOWARDS } from "./arrow.ts";

export interface Mixer {
  /** The chances of the opponent's next move, from the predictors as they now stand. */
  forecast(): PerMove;
  learn(move: Move, forecast: PerMove): void;
}

export interface Pace {
  rate: number;
  /** Lets a weight of nothing begin to grow. */
  seed: number;
  /** What a weight keeps each round. */
  memory: number;
}

/** The rate starts this much higher, and half of that has gone after so many rounds. */
const EARLY_BOOST = 2;
const EARLY_ROUNDS = 20;
/** Keeps a step small when a forecast that was all but certain turns out wrong. */
const MIN_DOUBT = 0.02;

/** Logistic regression in which large weights learn fastest, so a few good predictors stand out. */
export class SparseMixer implements Mixer {
  private readonly terms: { input: Arrow; weight: Arrow; step: number }[];
  private rounds = 0;

  constructor(
    inputs: Arrow[],
    private readonly pace: Pace,
    trusted?: Arrow,
  ) {
    this.terms = inputs.map((input) => ({
      input,
      weight: new Arrow(input === trusted ? 1 : 0),
      step: 0,
    }));
  }

  forecast(): PerMove {
    const sum = new Arrow();
    for (const { input, weight } of this.terms) sum.addProduct(input, weight);
    return sum.chances();
  }

  learn(move: Move, forecast: PerMove): void {
    const expected = new Arrow().pull(forecast[0], forecast[1], forecast[2]);
    const error = new Arrow(TOWARDS[move].x - expected.x, TOWARDS[move].y - expected.y);
    const doubt = MIN_DOUBT + (1 - expected.square) / 2;
    // As in Newton's method, many predictors that agree must not add up to an overshoot.
    const damping = 1 / (1 + doubt * this.chooseSteps());
    for (const { input, weight, step } of this.terms) {
      weight.scale(this.pace.memory);
      weight.addTurn(input, error, step * damping);
    }
  }

  /** Returns how far the steps together would move the forecast. */
  private chooseSteps(): number {
    const rate = this.pace.rate * (1 + EARLY_BOOST / (1 + this.rounds++ / EARLY_ROUNDS));
    let reach = 0;
    for (const term of this.terms) {
      term.step = rate * (this.pace.seed + Math.sqrt(term.weight.square));
      reach += term.step * term.input.square;
    }
    return reach;
  }
}

/** Counts as this much evidence that a predictor is useless. */
const SCEPTICISM = 2;
const LEADER_SHARPNESS = 1.1;
const LEADER_CONFIDENCE = 2.5;
/** This far behind the leader, a vote is too small to be worth working out. */
const OUT_OF_THE_RACE = 6;

/** Fits each predictor alone, and follows those that have lately fitted best. */
export class LeaderMixer implements Mixer {
  private readonly terms: { input: Arrow; hits: Arrow; evidence: number; fit: number }[];
  private bestFit = 0;

  constructor(
    inputs: Arrow[],
    private readonly memory: number,
  ) {
    this.terms = inputs.map((input) => ({ input, hits: new Arrow(), evidence: 0, fit: 0 }));
  }

  forecast(): PerMove {
    const [sum, weight] = [new Arrow(), new Arrow()];
    let votes = 0;
    for (const { input, hits, evidence, fit } of this.terms) {
      if (fit < this.bestFit - OUT_OF_THE_RACE) continue;
      const vote = Math.exp(LEADER_SHARPNESS * (fit - this.bestFit));
      weight.x = (hits.x * vote) / (evidence + SCEPTICISM);
      weight.y = (hits.y * vote) / (evidence + SCEPTICISM);
      sum.addProduct(input, weight);
      votes += vote;
    }
    sum.scale(LEADER_CONFIDENCE / votes);
    return sum.chances();
  }

  learn(move: Move): void {
    this.bestFit = 0;
    for (const term of this.terms) {
      term.hits.scale(this.memory);
      term.hits.addTurn(term.input, TOWARDS[move], 1);
      term.evidence = term.evidence * this.memory + term.input.square;
      term.fit = term.hits.square / (term.evidence + SCEPTICISM);
      if (term.fit > this.bestFit) this.bestFit = term.fit;
    }
  }
}
