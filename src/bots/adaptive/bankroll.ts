// The safety rule. A random move gains nothing on average, if the opponent cannot see or guess
// it, so all expected loss comes from bets: the rounds in which the forecast is followed. A bet
// needs edge × funds ≥ 1, and no edge is above 1, so bets can never lose more than the allowance.

import type { Outcome } from "../../core/move.ts";

const OPENING_ALLOWANCE = 18;
/** The allowance grows with the root of the rounds played, so that bad luck is not for ever. */
const ALLOWANCE_GROWTH = 0.2;

export class Bankroll {
  private winnings = 0;
  private rounds = 0;

  /** `edge` is the expected score of the move. The less there is to lose, the surer it must be. */
  allows(edge: number): boolean {
    const allowance = OPENING_ALLOWANCE + ALLOWANCE_GROWTH * Math.sqrt(this.rounds);
    return edge * (allowance + this.winnings) >= 1;
  }

  /** Ends a round, with the outcome of its bet if there was one. */
  settle(outcome: Outcome = 0): void {
    this.winnings += outcome;
    this.rounds++;
  }
}
