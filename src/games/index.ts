import { tidy } from "../core/answers.ts";
import { classic } from "./classic.ts";
import { five, ROUNDS } from "./five.ts";
import { guess, type Range } from "./guess.ts";
import type { Game } from "./steps.ts";
import { suddenDeath } from "./sudden-death.ts";

export interface ListedGame {
  name: string;
  title: string;
  summary: string;
  playedWith: "moves" | "numbers";
  /** So many rounds, or "open" where the player decides. Absent where the play decides. */
  length?: number | "open";
  start(range?: Partial<Range>): Game;
}

export const GAMES: readonly [ListedGame, ...ListedGame[]] = [
  {
    name: "classic",
    title: "Classic",
    summary: "As many rounds as you like",
    playedWith: "moves",
    length: "open",
    start: classic,
  },
  {
    name: "five",
    title: "Five",
    summary: "Five rounds, and the most wins takes it",
    playedWith: "moves",
    length: ROUNDS,
    start: five,
  },
  {
    name: "sudden-death",
    title: "Sudden death",
    summary: "The first win decides",
    playedWith: "moves",
    start: suddenDeath,
  },
  {
    name: "guess",
    title: "Guess",
    summary: "Find the computer's number",
    playedWith: "numbers",
    start: guess,
  },
];

export function findGame(name: string): ListedGame | undefined {
  return GAMES.find((game) => game.name === tidy(name));
}
