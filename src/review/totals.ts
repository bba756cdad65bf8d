import type { GuessEntry, MoveEntry } from "./record.ts";

/** For a guessing game, a round is a guess and a win is a number found. */
export interface Total {
  game: string;
  opponent: string | null;
  games: number;
  rounds: number;
  wins: number;
  losses: number;
  ties: number;
}

/** Rounds and outcomes, for each game and opponent. */
export class Totals {
  private readonly totals = new Map<string, Total>();

  add(entry: MoveEntry | GuessEntry): void {
    const total = this.totalFor(entry.game, "opponent" in entry ? entry.opponent : null);
    const result = "outcome" in entry ? entry.outcome : entry.hint;
    total.rounds++;
    if (entry.round === 1) total.games++;
    if (result === "win" || result === "correct") total.wins++;
    if (result === "loss") total.losses++;
    if (result === "tie") total.ties++;
  }

  list(): Total[] {
    return [...this.totals.values()];
  }

  private totalFor(game: string, opponent: string | null): Total {
    const key = `${game}\n${opponent}`;
    const total = this.totals.get(key) ?? {
      game,
      opponent,
      games: 0,
      rounds: 0,
      wins: 0,
      losses: 0,
      ties: 0,
    };
    this.totals.set(key, total);
    return total;
  }
}

export function totalsRows(totals: Total[]): string[][] {
  const rows = totals.map(({ game, opponent, games, rounds, wins, losses, ties }) => {
    const lostAndTied = opponent === null ? ["-", "-"] : [losses, ties];
    return [game, opponent ?? "-", games, rounds, wins, ...lostAndTied].map(String);
  });
  return [["Game", "Opponent", "Games", "Rounds", "Won", "Lost", "Tied"], ...rows];
}
