import type { Side } from "../match.ts";
import { type Fixture, type MatchRecord, pairings, type Settings } from "../schedule.ts";

/** One bot's matches against one opponent. Both arrays go by the match, and have holes until it is played. */
export interface Pairing {
  scores: number[];
  /** Tied rounds, in all the matches together. */
  ties: number;
  forfeits: { round: number; reason: string; stderr: string }[];
}

export interface Row {
  /** By the opponent's place. */
  against: Pairing[];
  nonMoves: number;
  slowMoves: number;
  note: string | undefined;
}

/** Gathers matches in any order. */
export class Scoreboard {
  readonly rows: Row[];
  readonly scheduled: number;
  played = 0;
  hasForfeits = false;

  constructor(readonly settings: Settings) {
    this.rows = settings.bots.map(() => ({
      against: [],
      nonMoves: 0,
      slowMoves: 0,
      note: undefined,
    }));
    this.scheduled = pairings(settings).length * settings.matches;
  }

  has({ places: [first, second], match }: Fixture): boolean {
    return this.rows[first]?.against[second]?.scores[match - 1] !== undefined;
  }

  add({ places, match, sides }: MatchRecord): void {
    this.addSide(places[0], places[1], match, sides[0]);
    this.addSide(places[1], places[0], match, sides[1]);
    this.played++;
  }

  private addSide(place: number, opponent: number, match: number, side: Side): void {
    const row = this.rows[place] as Row;
    row.against[opponent] ??= { scores: [], ties: 0, forfeits: [] };
    row.against[opponent].ties += side.ties;
    const { scores, forfeits } = row.against[opponent];
    scores[match - 1] = side.score;
    if (side.forfeit) {
      this.hasForfeits = true;
      const { round, reason } = side.forfeit;
      forfeits[match - 1] = { round, reason, stderr: side.log ?? "" };
    }
    row.nonMoves += side.nonMoves ?? 0;
    row.slowMoves += side.slowMoves ?? 0;
    row.note ??= side.note;
  }
}
