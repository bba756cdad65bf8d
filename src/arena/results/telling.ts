import type { Pair } from "../match.ts";

export type Seat = 0 | 1;

interface Candidate {
  match: number;
  sides: Pair<{ score: number; forfeit?: unknown }>;
}

/** A side's most telling matches. The earlier wins a tie, so the order of play makes no difference. */
export function telling<Match extends Candidate>(matches: Match[], seat: Seat) {
  const inOrder = matches.toSorted((a, b) => a.match - b.match);
  const forfeits = ({ sides }: Match) => Number(Boolean(sides[seat].forfeit));
  // A forfeit is worse than any score.
  const lead = (a: Match, b: Match) =>
    forfeits(b) - forfeits(a) || a.sides[seat].score - b.sides[seat].score;
  return {
    best: inOrder.reduce((a, b) => (lead(b, a) > 0 ? b : a)),
    worst: inOrder.reduce((a, b) => (lead(b, a) < 0 ? b : a)),
    forfeit: inOrder.find(forfeits),
  };
}
