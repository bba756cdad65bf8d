// Testing by betting. Against even chances, a bettor's wealth at fair odds is a martingale, which
// ever grows K-fold with chance at most 1/K (Ville's inequality), however often one looks.

import type { Move, PerMove } from "../core/move.ts";

/** Starts with 1, and stakes it all on three possibilities by Laplace's rule of succession. */
export class Bettor {
  readonly counts: PerMove = [0, 0, 0];
  total = 0;
  logWealth = 0;

  observe(seen: Move): void {
    this.logWealth += Math.log((3 * (this.counts[seen] + 1)) / (this.total + 3));
    this.counts[seen]++;
    this.total++;
  }
}
