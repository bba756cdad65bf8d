// A pair's matches as one of the two sees them. In every pair of values, its own comes first.

import { type Pair, turning } from "../match.ts";
import { type Excerpt, movesOf } from "./excerpt.ts";
import type { Meeting, PageData } from "./highlights.ts";
import type { Cell, Rounds } from "./report.ts";
import { type Seat, telling } from "./telling.ts";

export interface HeadToHead extends Cell {
  names: Pair<string>;
  matches: number;
  meeting: Meeting;
  seat: Seat;
}

export interface ShownMatch extends Omit<Excerpt, "digits" | "tied"> {
  names: Pair<string>;
  /** Why it is shown. */
  labels: string[];
  moves: Pair<string>;
  rounds: Rounds;
}

/** A row for each ranked bot and a cell for each opponent, undefined where they have not met. */
export function headToHeads({ report, meetings }: PageData): (HeadToHead | undefined)[][] {
  const { names, opponentNames, cells } = report.crossTable;
  // In a round robin, a meeting is kept from the side of whichever bot was listed first.
  const seats: Seat[] = report.roundRobin ? [0, 1] : [0];
  const views = meetings.flatMap((meeting) => seats.map((seat) => viewOf(meeting, seat)));
  const byNames = new Map(views.map((view) => [JSON.stringify(view.names), view]));
  return names.map((name, row) =>
    opponentNames.map((opponent, column) => {
      const view = byNames.get(JSON.stringify([name, opponent]));
      const cell = cells[row]?.[column];
      return view && cell ? { ...view, ...cell } : undefined;
    }),
  );
}

/** Those with a forfeit come first, and then the worst. `length` is that of a whole match. */
export function shownMatches(
  { names, matches, meeting, seat }: HeadToHead,
  length: number,
): ShownMatch[] {
  const ours = telling(meeting.excerpts, seat);
  const theirs = telling(meeting.excerpts, seat === 0 ? 1 : 0);
  const reasons: [Excerpt | undefined, string][] = [
    [ours.worst, "worst"],
    // A forfeit is never held up as the best.
    [ours.best.sides[seat].forfeit ? undefined : ours.best, "best"],
    [ours.forfeit, `first forfeit by ${names[0]}`],
    [theirs.forfeit, `first forfeit by ${names[1]}`],
  ];
  const labelsOf = (excerpt: Excerpt) =>
    matches === 1
      ? ["only match"]
      : reasons.flatMap(([each, why]) => (each === excerpt ? why : []));
  const shown = new Set([ours.forfeit, theirs.forfeit, ...reasons.map(([excerpt]) => excerpt)]);
  return [...shown]
    .filter((excerpt) => excerpt !== undefined)
    .map((excerpt) => ({
      ...excerpt,
      names,
      labels: labelsOf(excerpt),
      running: excerpt.running.map((score) => (seat === 0 ? score : -score)),
      moves: seenFrom(seat, movesOf(excerpt)),
      sides: seenFrom(seat, excerpt.sides),
      rounds: roundsOf(excerpt.sides[seat].score, excerpt.tied, length),
    }));
}

function roundsOf(score: number, tied: number, length: number): Rounds {
  const won = (length - tied + score) / 2;
  return { won, lost: won - score, tied };
}

function viewOf(meeting: Meeting, seat: Seat) {
  return { names: seenFrom(seat, meeting.names), matches: meeting.matches, meeting, seat };
}

export function seenFrom<Each>(seat: Seat, pair: Pair<Each>): Pair<Each> {
  return turning(seat === 1)(pair);
}
