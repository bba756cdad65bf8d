// The shape of `rps arena --json`. See docs/arena-reference.md.

import type { Pair } from "../match.ts";
import type { Estimate, Interval } from "./scores.ts";

export interface Ranking {
  rank: "aggregate" | "return" | "points";
  /** A match won by less than this is a draw. */
  draw: number;
}

/** Counted as the score counts them, so the rounds that a forfeit left unplayed are won or lost. */
export interface Rounds {
  won: number;
  lost: number;
  tied: number;
}

export interface Cell extends Estimate {
  rounds: Rounds;
  /** Matches that the row's bot forfeited, and those that its opponent did. */
  forfeits: Pair<number>;
}

/** What one bot's own matches show. */
export interface Figures extends Estimate {
  bot: string;
  name: string;
  exploitability: number;
  exploitedBy: string | null;
  aggregate: number;
  aggregateInterval: Interval | null;
  won: number;
  drawn: number;
  lost: number;
  points: number;
  pointsInterval: Interval | null;
  rounds: Rounds;
  forfeits: number;
  nonMoves: number;
  slowMoves: number;
}

export interface Standing extends Figures {
  rank: number;
  /** Whether luck could explain its gap from the bot above. Null where there is no interval. */
  tooCloseToCall: boolean | null;
  /** Its return less the leader's, match for match. Only against a field, and not for the leader. */
  difference: Estimate | null;
}

/** Where in a bot's own code something went wrong, as far as is known. */
export interface Place {
  file: string | null;
  line: number | null;
}

export interface Forfeit extends Place {
  bot: string;
  name: string;
  opponent: string;
  opponentName: string;
  match: number;
  round: number;
  reason: string;
  /** The uncaught error that ended it, if one did. */
  error: string | null;
  stderr: string;
}

/** An entry that cannot start. */
export interface Unranked extends Place {
  bot: string;
  name: string;
  cause: string;
  stderr: string;
}

export interface Report extends Ranking {
  /** Null with `--public`. */
  seed: number | null;
  rounds: number;
  matches: number;
  finished: boolean;
  played: number;
  scheduled: number;
  roundRobin: boolean;
  standings: Standing[];
  leftOut: Unranked[];
  /** A row for each bot and a cell for each opponent, null where they have not met. */
  crossTable: {
    bots: string[];
    opponents: string[];
    names: string[];
    opponentNames: string[];
    cells: (Cell | null)[][];
  };
  forfeits: Forfeit[];
  notes: string[];
}

/** The interval of the figure that ranks the bots. */
export function rankedInterval(figures: Figures, rank: Ranking["rank"]): Interval | null {
  return rank === "return" ? figures.interval : figures[`${rank}Interval`];
}
