// One round's flow: the panel makes arrows, each expert makes a forecast of them, and those are blended.

import type { Move, PerMove } from "../../core/move.ts";
import { Arrow, Arrows } from "./arrow.ts";
import {
  LeaderMixer,
  type LeaderTuning,
  type Mixer,
  SparseMixer,
  type SparseTuning,
} from "./mixers.ts";
import { Panel } from "./panel.ts";
import { People, type Weights } from "./people.ts";
import { PREDICTORS } from "./predictors.ts";
import tuned from "./tuning.json" with { type: "json" };
import fitted from "./weights.json" with { type: "json" };

export interface Tuning {
  steady: SparseTuning;
  quick: SparseTuning;
  leader: LeaderTuning;
  /** What a record loses each round, how strongly the best is favoured, and that of `People` at first. */
  blend: { fade: number; sharpness: number; headStart: number };
}

/** Caps what one surprise can cost a record. */
const MIN_CHANCE = 1e-4;

/** The place among the inputs of the arrow from `People`. */
const PEOPLE = PREDICTORS.length;

const uniform = (): PerMove => [1 / 3, 1 / 3, 1 / 3];

/** Forecasts the opponent's next move from past rounds. */
export class Forecaster {
  private readonly panel = new Panel(PREDICTORS);
  private readonly people: People;
  /** An expert's record is its recent log-likelihood. */
  private readonly experts: { mixer: Mixer; forecast: PerMove; record: number }[];
  /** An arrow from each predictor, and last the one from `People`. Only `observe` writes them. */
  private readonly inputs = new Arrows(PEOPLE + 1);

  constructor(
    weights: Weights = fitted.weights,
    private readonly tuning: Tuning = tuned,
  ) {
    this.people = new People(weights);
    const trustingPeople = new Arrows(PEOPLE + 1);
    trustingPeople.set(PEOPLE, new Arrow(1));
    const expert = (mixer: Mixer, record = 0) => ({ mixer, forecast: uniform(), record });
    const peopleAlone: Mixer = {
      forecast: (inputs) => inputs.at(PEOPLE).chances(),
      learn() {},
    };
    this.experts = [
      // Until the rounds say otherwise, the opponent is taken for a person.
      expert(peopleAlone, tuning.blend.headStart),
      expert(new SparseMixer(trustingPeople, tuning.steady)),
      expert(new SparseMixer(new Arrows(PEOPLE + 1), tuning.quick)),
      expert(new LeaderMixer(this.inputs.length, tuning.leader)),
    ];
  }

  /** The chances of rock, paper and scissors. They are equal before the first round. */
  forecast(): PerMove {
    let best = -Infinity;
    for (const { record } of this.experts) best = Math.max(best, record);
    const blend: PerMove = [0, 0, 0];
    for (const { forecast, record } of this.experts) {
      const say = Math.exp(this.tuning.blend.sharpness * (record - best));
      for (let move = 0; move < 3; move++) blend[move as Move] += say * forecast[move as Move];
    }
    const total = blend[0] + blend[1] + blend[2];
    return [blend[0] / total, blend[1] / total, blend[2] / total];
  }

  observe(own: Move, other: Move): void {
    const kept = 1 - this.tuning.blend.fade;
    for (const expert of this.experts) {
      expert.record = expert.record * kept + Math.log(expert.forecast[other] + MIN_CHANCE);
      expert.mixer.learn(this.inputs, other, expert.forecast);
    }
    this.panel.observe({ own, other });
    this.panel.readInto(this.inputs);
    this.inputs.set(PEOPLE, this.people.predict(this.inputs, this.panel.trails.reactions));
    for (const expert of this.experts) expert.forecast = expert.mixer.forecast(this.inputs);
  }
}
