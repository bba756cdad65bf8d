// Testing by betting. Against the chances that a right program gives, a bettor's wealth is a
// martingale, which ever grows K-fold with chance at most 1/K (Ville's inequality).

import { MOVES, type Move, type PerMove } from "../../core/move.ts";

const EVEN: PerMove = [1 / 3, 1 / 3, 1 / 3];
/** How often chance alone may give one sample a fault. A failure takes two, so the square of this. */
const FALSE_ALARM = 1e-3;

/** Starts with 1, and stakes it all on three possibilities, by how each has outrun its chances. */
export class Bettor {
  readonly counts: PerMove = [0, 0, 0];
  readonly expected: PerMove = [0, 0, 0];
  total = 0;
  logWealth = 0;

  observe(seen: Move, chances = EVEN): void {
    const lean = (each: Move) => (this.counts[each] + 1) / (this.expected[each] + 1);
    const staked = MOVES.reduce((sum: number, each) => sum + chances[each] * lean(each), 0);
    this.logWealth += Math.log(lean(seen) / staked);
    for (const each of MOVES) this.expected[each] += chances[each];
    this.counts[seen]++;
    this.total++;
  }

  /** Whether chance is ruled out, where this is one of so many bettors. */
  isRich(bettors = 1): boolean {
    return this.logWealth >= Math.log(bettors / FALSE_ALARM);
  }

  /** The possibility that is furthest from what was expected. */
  get oddest(): Move {
    const gap = (each: Move) => Math.abs(this.counts[each] - this.expected[each]);
    return MOVES.reduce((best, each) => (gap(each) > gap(best) ? each : best));
  }
}
