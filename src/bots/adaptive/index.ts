// The bot that learns its opponent. docs/adaptive.md explains the design.

import { misuse } from "../../core/misuse.ts";
import {
  compareOutcome,
  counterTo,
  MOVES,
  type Move,
  type PerMove,
  stepsOn,
} from "../../core/move.ts";
import type { Random } from "../../core/random.ts";
import { type Bot, checkExchange } from "../bot.ts";
import { randomMove } from "../random.ts";
import { Bankroll } from "./bankroll.ts";
import { Forecaster } from "./forecaster.ts";

export interface ForecastingBot extends Bot {
  /** The chances that the opponent's next move is rock, paper and scissors. */
  forecast(): PerMove;
}

export function adaptive(random: Random): ForecastingBot {
  if (typeof random?.nextInt !== "function") {
    throw misuse(
      "a random source",
      random,
      "adaptive({ nextInt: (n) => Math.floor(n * Math.random()) })",
    );
  }
  return new Adaptive(random, new Forecaster());
}

export class Adaptive implements ForecastingBot {
  private readonly bankroll = new Bankroll();
  private bet: Move | undefined;

  constructor(
    private readonly random: Random,
    private readonly forecaster: Forecaster,
  ) {}

  forecast(): PerMove {
    return this.forecaster.forecast();
  }

  move(): Move {
    const { move, edge } = bestReplyTo(this.forecast());
    this.bet = this.bankroll.allows(edge) ? move : undefined;
    return this.bet ?? randomMove(this.random);
  }

  observe(own: Move, other: Move): void {
    checkExchange(own, other);
    // In a replay `own` is someone else's move, and only the one chosen here is ours to answer for.
    this.bankroll.settle(this.bet === undefined ? undefined : compareOutcome(other, this.bet));
    this.bet = undefined;
    this.forecaster.observe(own, other);
  }
}

/** The move with the highest expected score, and that score. */
export function bestReplyTo(forecast: PerMove): { move: Move; edge: number } {
  const edge = (move: Move) => forecast[stepsOn(move, 2)] - forecast[counterTo(move)];
  const move = MOVES.reduce((a, b) => (edge(b) > edge(a) ? b : a));
  return { move, edge: edge(move) };
}
