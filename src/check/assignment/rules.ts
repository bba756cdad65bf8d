// The rules that an assignment file can state by name, and when they end a game.

import { LOSS, type Outcome, TIE, WIN } from "../../core/move.ts";
import { type Play, ROUND_ACTIONS } from "./scenario.ts";

export interface Rules {
  /** What ends a game. All but "player wins" and "quit" go with `count`. */
  until: "rounds" | "first to" | "best of" | "player wins" | "quit" | "guesses";
  count: number;
  replaysTies: boolean;
}

/** The numbers that a program may show, by the names of their blanks. */
export type Counts = Record<"round" | "wins" | "losses" | "ties" | "guesses", number>;

export function countsOf(game: Play[], { replaysTies }: Rules): Counts {
  const count = (play: Play) => game.filter((each) => each === play).length;
  const [wins, losses, ties] = [count("win"), count("lose"), count("tie")];
  return {
    round: wins + losses + (replaysTies ? 0 : ties),
    wins,
    losses,
    ties,
    guesses: game.length,
  };
}

export function isOver(game: Play[], rules: Rules): boolean {
  const { round, wins, losses, guesses } = countsOf(game, rules);
  const most = Math.max(wins, losses);
  switch (rules.until) {
    case "rounds":
      return round >= rules.count;
    case "first to":
      return most >= rules.count;
    case "best of":
      return round >= rules.count || most > rules.count / 2;
    case "player wins":
      return wins > 0;
    case "guesses":
      return guesses >= rules.count || game.includes("correct");
    case "quit":
      return false;
  }
}

export function verdictOn(game: Play[], rules: Rules): Outcome {
  if (rules.until === "guesses") return game.includes("correct") ? WIN : LOSS;
  const { wins, losses } = countsOf(game, rules);
  return rules.until === "player wins" ? WIN : ((Math.sign(wins - losses) || TIE) as Outcome);
}

export function playFor(outcome: Outcome): Play {
  const plays = Object.keys(ROUND_ACTIONS) as (keyof typeof ROUND_ACTIONS)[];
  return plays.find((play) => ROUND_ACTIONS[play] === outcome) as Play;
}
