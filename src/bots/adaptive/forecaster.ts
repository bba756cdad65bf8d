import type { Move, PerMove } from "../../core/move.ts";
import { LeaderMixer, type Mixer, SparseMixer } from "./mixers.ts";
import { Panel } from "./panel.ts";
import { People, type Weights } from "./people.ts";
import { HUMAN_SIGNS, OUR_PATTERNS, THEIR_PATTERNS } from "./predictors.ts";
import fitted from "./weights.json" with { type: "json" };

const STEADY = { rate: 0.1, seed: 0.004, memory: 0.9997 };
const QUICK = { rate: 0.26, seed: 0.0057, memory: 0.9994 };
const LEADER_MEMORY = 0.995;

/** A mixer's record is its log-likelihood, of which this much is kept each round. */
const RECORD_MEMORY = 0.99;
const RECORD_SHARPNESS = 0.4;
/** Until the rounds say otherwise, the opponent is taken for a person. */
const PEOPLE_HEAD_START = 5;
/** Caps what one surprise can cost a record. */
const MIN_CHANCE = 1e-4;

const uniform = (): PerMove => [1 / 3, 1 / 3, 1 / 3];

/** Forecasts the opponent's next move from past rounds, by blending mixers on their recent record. */
export class Forecaster {
  private readonly panel = new Panel();
  private readonly people: People;
  private readonly experts: { mixer: Mixer; forecast: PerMove; record: number }[];

  constructor(weights: Weights = fitted.weights) {
    const signs = this.panel.add(HUMAN_SIGNS);
    this.people = new People(signs, this.panel.history.reactions, weights);
    const { arrow } = this.people;
    const inputs = [arrow, ...signs, ...this.panel.add([...THEIR_PATTERNS, ...OUR_PATTERNS])];
    const expert = (mixer: Mixer, record = 0) => ({ mixer, forecast: uniform(), record });
    this.experts = [
      expert({ forecast: () => arrow.chances(), learn() {} }, PEOPLE_HEAD_START),
      expert(new SparseMixer(inputs, STEADY, arrow)),
      expert(new SparseMixer(inputs, QUICK)),
      expert(new LeaderMixer(inputs, LEADER_MEMORY)),
    ];
  }

  /** The chances of rock, paper and scissors. They are equal before the first round. */
  forecast(): PerMove {
    let best = -Infinity;
    for (const { record } of this.experts) best = Math.max(best, record);
    const blend: PerMove = [0, 0, 0];
    for (const { forecast, record } of this.experts) {
      const say = Math.exp(RECORD_SHARPNESS * (record - best));
      for (let move = 0; move < 3; move++) blend[move as Move] += say * forecast[move as Move];
    }
    const total = blend[0] + blend[1] + blend[2];
    return [blend[0] / total, blend[1] / total, blend[2] / total];
  }

  observe(own: Move, other: Move): void {
    for (const expert of this.experts) {
      expert.record = expert.record * RECORD_MEMORY + Math.log(expert.forecast[other] + MIN_CHANCE);
      expert.mixer.learn(other, expert.forecast);
    }
    this.panel.observe({ own, other });
    this.people.update();
    for (const expert of this.experts) expert.forecast = expert.mixer.forecast();
  }
}
