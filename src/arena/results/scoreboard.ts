import type { Side } from "../match.ts";
import {
  type Entry,
  type Fixture,
  type MatchRecord,
  pairings,
  type Settings,
} from "../schedule.ts";

/** One bot's matches against one opponent. The arrays go by the match, and have holes until it is played. */
export interface Pairing {
  scores: number[];
  /** Tied rounds, in all the matches together. */
  ties: number;
  /** How it forfeited a match, and the end of what it printed. */
  forfeits: { forfeit: NonNullable<Side["forfeit"]>; log: string }[];
}

export interface Row extends Entry {
  place: number;
  /** By the opponent's place. */
  against: Pairing[];
  /** Without those that a forfeit left unplayed. */
  roundsPlayed: number;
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
    this.rows = settings.bots.map((entry, place) => ({
      place,
      against: [],
      roundsPlayed: 0,
      nonMoves: 0,
      slowMoves: 0,
      note: undefined,
      ...entry,
    }));
    this.scheduled = pairings(settings).length * settings.matches;
  }

  has({ places: [first, second], match }: Fixture): boolean {
    return this.rows[first]?.against[second]?.scores[match - 1] !== undefined;
  }

  add({ places, match, sides }: MatchRecord): void {
    const forfeit = sides[0].forfeit ?? sides[1].forfeit;
    const rounds = forfeit ? forfeit.round - 1 : this.settings.rounds;
    const [first, second] = [this.rows[places[0]] as Row, this.rows[places[1]] as Row];
    addToRow(first, sides[0], rounds);
    addToRow(second, sides[1], rounds);
    addToPairing(first, second, match, sides[0]);
    addToPairing(second, first, match, sides[1]);
    this.hasForfeits ||= forfeit !== undefined;
    this.played++;
  }
}

function addToRow(row: Row, { nonMoves = 0, slowMoves = 0, note }: Side, rounds: number): void {
  row.roundsPlayed += rounds;
  row.nonMoves += nonMoves;
  row.slowMoves += slowMoves;
  // The least is kept, and not the first, so that the order of play makes no difference.
  if (note !== undefined && (row.note === undefined || note < row.note)) row.note = note;
}

function addToPairing({ against }: Row, { place }: Row, match: number, side: Side): void {
  against[place] ??= { scores: [], ties: 0, forfeits: [] };
  const pairing = against[place];
  pairing.scores[match - 1] = side.score;
  pairing.ties += side.ties;
  if (side.forfeit) pairing.forfeits[match - 1] = { forfeit: side.forfeit, log: side.log ?? "" };
}

/** An array of the scoreboard's, without its holes. */
export function present<Item>(items: Item[]): Item[] {
  return items.filter(() => true);
}
