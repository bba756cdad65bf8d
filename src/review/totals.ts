import { LOSS, type Outcome, TIE, WIN } from "../core/move.ts";
import { GAMES } from "../games/index.ts";
import { outcomeOf, type PlayEntry } from "./record.ts";

/** For a guessing game, a round is a guess and a win is a number found. */
export interface Total {
  game: string;
  opponent: string | null;
  games: number;
  gamesWon: number;
  gamesLost: number;
  gamesTied: number;
  rounds: number;
  wins: number;
  losses: number;
  ties: number;
}

/** Where one game stands. It has no result until it is over. */
export interface Progress {
  rounds: number;
  lead: number;
  result: Outcome | undefined;
}

const ROUND_COUNTS = { [WIN]: "wins", [LOSS]: "losses", [TIE]: "ties" } as const;
const GAME_COUNTS = { [WIN]: "gamesWon", [LOSS]: "gamesLost", [TIE]: "gamesTied" } as const;
const NOTHING = {
  games: 0,
  gamesWon: 0,
  gamesLost: 0,
  gamesTied: 0,
  rounds: 0,
  wins: 0,
  losses: 0,
  ties: 0,
};

/** Games, rounds and their outcomes, for each game and opponent. */
export class Totals {
  private readonly totals = new Map<string, Total>();

  /** Brings the entry's game up to date too. */
  add(entry: PlayEntry, game: Progress): void {
    const total = this.totalFor(entry.game, "opponent" in entry ? entry.opponent : null);
    const outcome = outcomeOf(entry);
    total.rounds++;
    if (outcome !== undefined) total[ROUND_COUNTS[outcome]]++;

    if (game.rounds++ === 0) total.games++;
    game.lead += outcome ?? 0;
    if (game.result !== undefined) total[GAME_COUNTS[game.result]]--;
    game.result = resultOf(entry.game, game);
    if (game.result !== undefined) total[GAME_COUNTS[game.result]]++;
  }

  list(): Total[] {
    return [...this.totals.values()];
  }

  private totalFor(game: string, opponent: string | null): Total {
    const key = `${game}\n${opponent}`;
    const total = this.totals.get(key) ?? { game, opponent, ...NOTHING };
    this.totals.set(key, total);
    return total;
  }
}

/** A game that the player may end at any round stands as it is. */
function resultOf(name: string, { rounds, lead }: Progress): Outcome | undefined {
  const length = GAMES.find((game) => game.name === name)?.length;
  const isOver = length === undefined ? lead !== 0 : length === "open" || rounds >= length;
  return isOver ? (Math.sign(lead) as Outcome) : undefined;
}

export function hasResult(name: string, plays: PlayEntry[]): boolean {
  const lead = plays.reduce((sum, play) => sum + (outcomeOf(play) ?? 0), 0);
  return resultOf(name, { rounds: plays.length, lead, result: undefined }) !== undefined;
}
