// Whether a leaning is real. Bettors wager on it at fair odds, and more join at every round, with
// stakes that sum to one. Against a random player their wealth is a martingale, which ever reaches K
// with chance at most 1/K (Ville's inequality). So the question may be asked after every round.

import { MOVES, type Move, type PerMove } from "../../core/move.ts";

/** Each bettor believes that one of the three choices has one of these shares, and the others split the rest. */
const SHARES = [0.01, 0.09, 0.17, 0.25, 0.42, 0.51, 0.63, 0.78, 0.96];
const PAYOUTS = SHARES.flatMap((share) =>
  MOVES.map((choice) => MOVES.map((seen) => 3 * (seen === choice ? share : (1 - share) / 2))),
);

export class Bettors {
  /** All who hold one belief are paid alike, so one sum serves for them, whenever they joined. */
  private readonly wealths = new Float64Array(PAYOUTS.length);
  private joined = 0;

  /** Returns the wealth of them all. */
  observe(seen: Move): number {
    const stake = stakeAt(++this.joined) / PAYOUTS.length;
    let total = 0;
    for (let belief = 0; belief < PAYOUTS.length; belief++) {
      const wealth =
        ((this.wealths[belief] as number) + stake) * (PAYOUTS[belief] as PerMove)[seen];
      this.wealths[belief] = wealth;
      total += wealth;
    }
    return total;
  }

  /** Those who have joined leave. The stakes go on from where they were. */
  dismiss(): void {
    this.wealths.fill(0);
  }

  /** How many of the latest choices the richest of them has been betting on. */
  richestAge(choices: Move[]): number {
    const payouts = PAYOUTS[this.wealths.indexOf(Math.max(...this.wealths))] as PerMove;
    let [growth, best, bestAge] = [1, 0, 0];
    for (let age = 1; age <= choices.length; age++) {
      growth *= payouts[choices.at(-age) as Move];
      const wealth = growth * stakeAt(this.joined - age + 1);
      if (wealth > best) [best, bestAge] = [wealth, age];
    }
    return bestAge;
  }
}

/** These sum to one, and fall slowly, so that a late habit takes little longer to show than an early one. */
function stakeAt(joined: number): number {
  return Math.LN2 * (1 / Math.log(joined + 1) - 1 / Math.log(joined + 2));
}
