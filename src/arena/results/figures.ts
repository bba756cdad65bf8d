// One bot's figures, from its row of the scoreboard.

import type { Cell, Figures, Rounds } from "./report.ts";
import { type Pairing, present, type Row } from "./scoreboard.ts";
import {
  aggregateInterval,
  type Estimate,
  estimate,
  pointsInterval,
  sampleOf,
  sum,
} from "./scores.ts";

/** `rounds` are those in a match, and a match won by less than `draw` is drawn. */
interface Rules {
  rounds: number;
  draw: number;
}

const POINTS = { won: 1, drawn: 0.5, lost: 0 };

export function figuresOf(row: Row, everyone: Row[], { rounds, draw }: Rules): Figures {
  const { bot, name, against, nonMoves, slowMoves } = row;
  const opponents = everyone.filter(({ place }) => against[place]);
  const points = opponents.map((opponent) => pointsAgainst(row, opponent, draw));
  const scores = present(against).map((pairing) => sampleOf(present(pairing.scores)));
  const overall = estimate(scores, rounds);
  const exploitability = Math.max(0, ...scores.map(({ mean }) => -mean));
  const worst = opponents[scores.findIndex(({ mean }) => mean < 0 && -mean === exploitability)];
  const count = (worth: number) => sum(points.map((all) => all.filter((p) => p === worth).length));
  return {
    bot,
    name,
    ...overall,
    exploitability,
    exploitedBy: worst?.name ?? null,
    aggregate: overall.return - exploitability,
    aggregateInterval: aggregateInterval(scores, rounds),
    won: count(POINTS.won),
    drawn: count(POINTS.drawn),
    lost: count(POINTS.lost),
    points: sum(points.map(sum)),
    pointsInterval: pointsInterval(points.map(sampleOf), scores),
    rounds: roundsOf(present(against), rounds),
    forfeits: sum(present(against).map(countForfeits)),
    nonMoves,
    slowMoves,
  };
}

export function cellOf(row: Row, opponent: Row, rounds: number): Cell | null {
  const [ours, theirs] = [row.against[opponent.place], opponent.against[row.place]];
  if (!ours || !theirs) return null;
  return {
    ...estimate([sampleOf(present(ours.scores))], rounds),
    rounds: roundsOf([ours], rounds),
    forfeits: [countForfeits(ours), countForfeits(theirs)],
  };
}

/** One's return less the other's, match for match against the same field. */
export function difference(row: Row, other: Row, rounds: number): Estimate | null {
  const field = row.against.flatMap(({ scores }, place) => {
    const theirs = other.against[place]?.scores ?? [];
    const gaps = scores.flatMap((score, match) =>
      theirs[match] === undefined ? [] : score - theirs[match],
    );
    return gaps.length > 0 ? sampleOf(gaps) : [];
  });
  return field.length > 0 ? estimate(field, 2 * rounds) : null;
}

/** For each match. A forfeit loses it, whatever the score. */
function pointsAgainst(row: Row, opponent: Row, draw: number): number[] {
  const ours = row.against[opponent.place] as Pairing;
  const theirs = opponent.against[row.place] as Pairing;
  const points = ours.scores.map((score, match) => {
    if (ours.forfeits[match]) return POINTS.lost;
    if (theirs.forfeits[match]) return POINTS.won;
    if (score === 0 || Math.abs(score) < draw) return POINTS.drawn;
    return score > 0 ? POINTS.won : POINTS.lost;
  });
  return present(points);
}

function countForfeits({ forfeits }: Pairing): number {
  return present(forfeits).length;
}

function roundsOf(pairings: Pairing[], roundsInMatch: number): Rounds {
  const scores = pairings.map((pairing) => present(pairing.scores));
  const tied = sum(pairings.map(({ ties }) => ties));
  const decided = sum(scores.map(({ length }) => length)) * roundsInMatch - tied;
  const won = (decided + sum(scores.map(sum))) / 2;
  return { won, lost: decided - won, tied };
}
