// Whether a leaning is real. Bettors wager on it at fair odds, and more join at every round, with
// stakes that sum to one. Against a random player their wealth is a martingale, which ever reaches K
// with chance at most 1/K (Ville's inequality). So the question may be asked after every round.

import { MOVES, type PerMove } from "../../core/move.ts";

/** Those who hold one belief. They are paid alike, so one sum serves, whenever they joined. */
interface Believers {
  wealth: number;
  /** The wealth of the richest of them, and the round in which that one joined. */
  most: number;
  since: number;
}

/** The belief that one of three choices has this share, and that the others split the rest. */
export function leaning(choice: number, share: number): PerMove {
  return MOVES.map((each) => (each === choice ? share : (1 - share) / 2)) as PerMove;
}

export class Bettors {
  wealth = 0;
  private believers: Believers[] = [];
  private joined = 0;

  /** `chances` holds what each belief gave to the choice that was made. */
  settle(chances: number[], round: number): void {
    const stake = stakeAt(++this.joined) / chances.length;
    this.wealth = 0;
    for (let belief = 0; belief < chances.length; belief++) {
      const payout = 3 * (chances[belief] as number);
      const believers = this.believers[belief] ?? { wealth: 0, most: 0, since: round };
      if (stake > believers.most) believers.since = round;
      believers.most = Math.max(believers.most, stake) * payout;
      believers.wealth = (believers.wealth + stake) * payout;
      this.believers[belief] = believers;
      this.wealth += believers.wealth;
    }
  }

  /** Those who have joined leave. The stakes go on from where they were. */
  dismiss(): void {
    this.believers = [];
    this.wealth = 0;
  }

  /** The round in which the richest of them joined. */
  get since(): number {
    return this.believers.reduce((a, b) => (b.most > a.most ? b : a)).since;
  }
}

/** These sum to one, and fall slowly, so that a late habit takes little longer to show than an early one. */
function stakeAt(joined: number): number {
  return Math.LN2 * (1 / Math.log(joined + 1) - 1 / Math.log(joined + 2));
}
