// A few telling matches for each pair, cut down so that the page can be mailed.

import { compareLetters, type Pair, type Side } from "../match.ts";
import { type MatchRecord, pairings, type Settings } from "../schedule.ts";
import { forfeitNotes } from "./phrasing.ts";
import type { Report } from "./standings.ts";

export interface Highlight {
  names: Pair<string>;
  match: number;
  played: number;
  /** The first side's running score, after evenly spread rounds from 0 to the last. */
  running: number[];
  /** With the first of their moves, and the last of what they printed. */
  sides: Pair<{ score: number; moves: string; log: string; forfeit?: string | undefined }>;
}

/** What the HTML page is drawn from. */
export interface PageData {
  report: Report;
  forfeitNotes: ReturnType<typeof forfeitNotes>;
  highlights: Highlight[];
}

/** Characters for all the highlights together, and the most for one. */
const BUDGET = { page: 4_000_000, match: 10_000 };
const MAX_POINTS = 200;

/** Each picks a pair's match with the highest value: its best, its worst, and its first forfeit. */
const CRITERIA: ((sides: Pair<Pick<Side, "score"> & { forfeit?: unknown }>) => number)[] = [
  ([first]) => first.score,
  ([first]) => -first.score,
  (sides) => Number(sides.some(({ forfeit }) => forfeit)),
];

export class Highlights {
  private readonly kept = new Map<string, Highlight[]>();
  /** Characters for each of a match's five parts: two sides' moves and logs, and the running score. */
  private readonly room: number;

  constructor(private readonly settings: Settings) {
    const matches = pairings(settings).length * Math.min(settings.matches, CRITERIA.length);
    this.room = Math.ceil(Math.min(BUDGET.match, BUDGET.page / matches) / 5);
  }

  add(record: MatchRecord): void {
    const kept = this.kept.get(`${record.places}`) ?? [];
    this.kept.set(`${record.places}`, kept);
    let highlight: Highlight | undefined;
    for (const [i, value] of CRITERIA.entries()) {
      const holder = kept[i];
      // The earlier match wins a tie, so that the order of play makes no difference.
      const lead = holder
        ? value(record.sides) - value(holder.sides) || holder.match - record.match
        : 1;
      if (lead <= 0) continue;
      highlight ??= this.cutDown(record);
      kept[i] = highlight;
    }
  }

  pageData(report: Report): PageData {
    const highlights = [...new Set([...this.kept.values()].flat())].sort(
      (a, b) => a.match - b.match,
    );
    const notes = forfeitNotes(report).map(({ summary, log }) => ({
      summary,
      log: log.slice(-2 * this.room),
    }));
    return { report: { ...report, forfeits: [] }, forfeitNotes: notes, highlights };
  }

  private cutDown({ places, match, sides }: MatchRecord): Highlight {
    const [first = "", second = ""] = sides.map(({ moves }) => moves);
    const cut = ({ score, moves = "", log = "", forfeit }: Side) => ({
      score,
      // A copy, since a slice would keep the whole string alive.
      moves: [...moves.slice(0, this.room)].join(""),
      log: log.slice(-this.room),
      forfeit: forfeit && `in round ${forfeit.round}: it ${forfeit.reason}`,
    });
    return {
      names: places.map((place) => this.settings.bots[place]?.name) as Pair<string>,
      match,
      played: first.length,
      running: runningScore(first, second, Math.min(MAX_POINTS, Math.ceil(this.room / 4))),
      sides: [cut(sides[0]), cut(sides[1])],
    };
  }
}

function runningScore(first: string, second: string, points: number): number[] {
  const steps = Math.min(points, first.length);
  const running = [0];
  let score = 0;
  for (let round = 1; round <= first.length; round++) {
    score += compareLetters(first[round - 1], second[round - 1]);
    if (round === Math.round((running.length * first.length) / steps)) running.push(score);
  }
  return running;
}
