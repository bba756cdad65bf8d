import type { Result } from "./match.ts";
import { type Estimate, estimate, Scores } from "./scores.ts";
import type { OnMatch, Tournament } from "./tournament.ts";

export interface Standing extends Estimate {
  bot: string;
  exploitability: number;
  aggregate: number;
  forfeits: number;
}

export type Forfeit = { bot: string; opponent: string; match: number } & NonNullable<
  Result["forfeit"]
>;

/** The shape of `rps arena --json`. */
export interface Report {
  seed: number;
  rounds: number;
  matches: number;
  standings: Standing[];
  /** A row for each bot and a cell for each opponent, null where a bot would meet itself. */
  crossTable: { bots: string[]; opponents: string[]; cells: (Estimate | null)[][] };
  forfeits: Forfeit[];
}

interface Pairing {
  scores: Scores;
  forfeits: Forfeit[];
}

/** One entrant's results, by its opponent's place. */
interface Row {
  name: string;
  place: number;
  against: Pairing[];
}

export class Scoreboard {
  private readonly rows: Row[];

  constructor(private readonly tournament: Tournament) {
    this.rows = tournament.entrants.map(({ name }, place) => ({ name, place, against: [] }));
  }

  readonly add: OnMatch = ([first, second], match, results) => {
    const [a, b] = [this.rows[first], this.rows[second]] as [Row, Row];
    addResult(a, b, match, results[0]);
    addResult(b, a, match, results[1]);
  };

  report(): Report {
    const { seed, rounds, matches, ranked } = this.tournament;
    const order = this.rows.slice(0, ranked).map((row) => ({ row, standing: standing(row) }));
    order.sort((a, b) => b.standing.aggregate - a.standing.aggregate);
    const rows = order.map(({ row }) => row);
    const standings = order.map(({ standing }) => standing);
    const columns = ranked < this.rows.length ? this.rows.slice(ranked) : rows;
    const forfeits = this.rows.flatMap(forfeitsOf);
    const crossTable = cross(rows, columns);
    return { seed, rounds, matches, standings, crossTable, forfeits };
  }
}

function addResult(row: Row, opponent: Row, match: number, { score, forfeit }: Result): void {
  const pairing = row.against[opponent.place] ?? { scores: new Scores(), forfeits: [] };
  row.against[opponent.place] = pairing;
  pairing.scores.add(score);
  if (forfeit) pairing.forfeits.push({ bot: row.name, opponent: opponent.name, match, ...forfeit });
}

function forfeitsOf(row: Row): Forfeit[] {
  return row.against.flatMap(({ forfeits }) => forfeits.toSorted((a, b) => a.match - b.match));
}

function standing(row: Row): Standing {
  const field = row.against.flatMap(({ scores }) => scores);
  const overall = estimate(field);
  const exploitability = Math.max(0, ...field.map((scores) => -scores.mean));
  const aggregate = overall.return - exploitability;
  return { bot: row.name, ...overall, exploitability, aggregate, forfeits: forfeitsOf(row).length };
}

function cross(rows: Row[], columns: Row[]): Report["crossTable"] {
  const cell = (pairing?: Pairing) => (pairing ? estimate([pairing.scores]) : null);
  return {
    bots: rows.map(({ name }) => name),
    opponents: columns.map(({ name }) => name),
    cells: rows.map((row) => columns.map(({ place }) => cell(row.against[place]))),
  };
}
