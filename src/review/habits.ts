// In each situation, a bettor who learns the player's leanings wagers at fair odds. Against a
// random player its wealth is a martingale, which ever grows K-fold with chance at most 1/K
// (Ville's inequality). So the question may be asked after every round.

import { MOVES, type Move, type PerMove, type Round, stepsBetween } from "../core/move.ts";
import { percent, plural } from "../core/text.ts";
import { SITUATIONS, type Situation } from "./situations.ts";

const FALSE_ALARMS = 0.05;
const LOG_WEALTH_NEEDED = Math.log(SITUATIONS.length / FALSE_ALARMS);
/** In fewer rounds than this, only a blatant habit can show. */
const FEW_ROUNDS = 30;

export interface Habit {
  situation: string;
  count: number;
  of: number;
  evidence: string;
  advice: string;
}

interface Bet {
  situation: Situation;
  counts: PerMove;
  total: number;
  logWealth: number;
}

export class Habits {
  private rounds = 0;
  private readonly bets: Bet[] = SITUATIONS.map((situation) => ({
    situation,
    counts: [0, 0, 0],
    total: 0,
    logWealth: 0,
  }));

  /** `last` is the round before, if there was one in the same game. */
  observe(player: Move, last: Round | undefined): void {
    this.rounds++;
    for (const bet of this.bets) {
      const from = bet.situation.from(last);
      if (from === undefined) continue;
      const steps = stepsBetween(from, player);
      // The stakes follow Laplace's rule of succession, and the right one pays threefold.
      bet.logWealth += Math.log((3 * (bet.counts[steps] + 1)) / (bet.total + 3));
      bet.counts[steps]++;
      bet.total++;
    }
  }

  /** The habits that are statistically real, the surest first. */
  found(): Habit[] {
    const won = this.bets.filter((bet) => bet.logWealth >= LOG_WEALTH_NEEDED);
    return won.sort((a, b) => b.logWealth - a.logWealth).map(describe);
  }

  summary(): string {
    const [found, rounds] = [this.found().length, plural(this.rounds, "round")];
    if (found > 0) return `Your habits in ${rounds}:`;
    if (this.rounds < FEW_ROUNDS)
      return `Too few rounds to tell your habits (${this.rounds} so far).`;
    return `No habit stands out from chance in ${rounds}.`;
  }

  lines(): string[] {
    return [
      this.summary(),
      ...this.found().map(({ evidence, advice }) => `- ${evidence} ${advice}`),
    ];
  }
}

function describe({ situation, counts, total }: Bet): Habit {
  const surprise = (steps: Move) => Math.abs(counts[steps] - total / 3);
  const steps = MOVES.reduce((best, next) => (surprise(next) > surprise(best) ? next : best));
  const count = counts[steps];
  const share = `${count < total / 3 ? "only " : ""}${percent(count / total)}`;
  const evidence = `${situation.deeds[steps]} ${share} of the time (${count} of ${total}; chance is 33%).`;
  return { situation: situation.name, count, of: total, evidence, advice: situation.advice };
}
