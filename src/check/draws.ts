// The computer's draws that count as separate samples. Seeding from the clock is right, yet gives
// the same draws in every game begun within one second.

import type { Move } from "../core/move.ts";
import { wholeTurns } from "./evidence.ts";
import type { Run, Turn } from "./running/runner.ts";

/** One game's draws: the computer's moves, or its number. */
export interface Deal {
  run: Run;
  /** It is the first game of its run. A program may seed once, or for each game. */
  isFirst: boolean;
  /** The earliest and the latest second in which it could have been seeded. */
  seconds: [from: number, to: number];
  draws: { value: number; player?: Move; turn: Turn }[];
}

/** The clock that C reads lags ours by a tick. */
const CLOCK_LAG_MS = 20;

export function secondOf(time: number): number {
  return Math.floor(time / 1000);
}

export function dealsIn(runs: Run[], restarts: boolean): Deal[] {
  const deals: Deal[] = [];
  for (const run of runs) {
    for (const turn of wholeTurns(run)) {
      const { answer, said } = turn;
      if (answer.kind === "start" || (answer.kind === "yes" && restarts)) {
        const from = secondOf(turn.began - CLOCK_LAG_MS);
        deals.push({ run, isFirst: answer.kind === "start", seconds: [from, from], draws: [] });
      }
      const deal = deals.at(-1) as Deal;
      if (deal.draws.length === 0) deal.seconds[1] = secondOf(turn.ended);
      if (answer.kind === "move" && said.computer !== undefined) {
        deal.draws.push({ value: said.computer, player: answer.move, turn });
      }
      if (answer.kind === "guess" && said.hint === "correct")
        deal.draws.push({ value: answer.guess, turn });
    }
  }
  return deals.filter(({ draws }) => draws.length > 0);
}

/** Two games that began in one second and drew differently show that the clock is not the seed. */
export function ignoresTheClock(deals: Deal[]): boolean {
  return deals.some((deal, i) => {
    const before = deals[i - 1];
    return (
      before?.seconds[0] === deal.seconds[1] && before.draws[0]?.value !== deal.draws[0]?.value
    );
  });
}

/** Drops each game that may have had the seed of an earlier one. */
export function independent(deals: Deal[]): Deal[] {
  const kept = new Set<Deal>();
  for (const isFirst of [true, false]) {
    const alike = deals.filter((deal) => deal.isFirst === isFirst);
    const keepsAll = ignoresTheClock(alike);
    let seededBy = -Infinity;
    for (const deal of alike) {
      if (!keepsAll && deal.seconds[0] <= seededBy) continue;
      kept.add(deal);
      seededBy = deal.seconds[1];
    }
  }
  return deals.filter((deal) => kept.has(deal));
}
