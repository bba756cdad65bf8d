// The rules of any course's version of a game, and what they make due after each answer.

import { LOSS, type Outcome, TIE, WIN } from "../../core/move.ts";
import type { Range } from "../../games/guess.ts";

export interface MoveRules {
  game: "moves";
  /** What ends a game. The first three go with `count`. */
  until: "rounds" | "first to" | "best of" | "player wins" | "quit";
  count: number;
  replaysTies: boolean;
  /** After each game, or after each round of one that goes on until the player quits. */
  asksAgain: boolean;
}

export interface NumberRules {
  game: "numbers";
  range: Range;
  /** The most guesses that a game allows. */
  limit: number;
  asksAgain: boolean;
}

export type Rules = MoveRules | NumberRules;

/** An answer, as far as the rules care. */
export type Deed =
  | { kind: "start" | "bad" | "yes" | "no" }
  | { kind: "move"; outcome: Outcome }
  | { kind: "guess"; isRight: boolean };

/** The numbers that a program may show, by the names of their blanks. */
export const COUNT_NAMES = ["round", "wins", "losses", "ties", "guesses"] as const;
export type CountName = (typeof COUNT_NAMES)[number];
export type Counts = Record<CountName, number>;

export type Next = "move" | "again" | "end";

export interface Due {
  counts: Counts;
  /** The sums of the earlier games in this run, which a restart must not carry over. */
  earlier: Counts;
  /** Only on the answer that ends a game. */
  verdict: Outcome | undefined;
  next: Next;
}

const NONE: Counts = { round: 0, wins: 0, losses: 0, ties: 0, guesses: 0 };
const COUNTED = { [WIN]: "wins", [LOSS]: "losses", [TIE]: "ties" } as const;

export const OPENING: Due = { counts: NONE, earlier: NONE, verdict: undefined, next: "move" };

export const ENDLESS: MoveRules = {
  game: "moves",
  until: "quit",
  count: 1,
  replaysTies: false,
  asksAgain: false,
};

export const ANY_NUMBER: Range = { min: -Infinity, max: Infinity };

/** What holds for every version: of the guessing game if there is a range, and else of the other. */
export function loosestRules(range: Range | undefined): Rules {
  return range ? { game: "numbers", range, limit: Infinity, asksAgain: false } : ENDLESS;
}

export function isOpenEnded(rules: Rules): boolean {
  return rules.game === "moves" && rules.until === "quit";
}

export function advance(rules: Rules, before: Due, deed: Deed): Due {
  const due: Due = { ...before, verdict: undefined, next: "move" };
  const { counts, earlier } = before;
  const afterGame = rules.asksAgain ? "again" : "end";
  if (deed.kind === "no") {
    return { ...due, verdict: isOpenEnded(rules) ? leaderIn(counts) : undefined, next: "end" };
  }
  if (deed.kind === "yes" && !isOpenEnded(rules)) {
    return { ...due, counts: NONE, earlier: added(earlier, counts) };
  }
  if (deed.kind === "guess" && rules.game === "numbers") {
    due.counts = added(counts, { guesses: 1 });
    if (deed.isRight) return { ...due, verdict: WIN, next: afterGame };
    if (due.counts.guesses >= rules.limit) return { ...due, verdict: LOSS, next: afterGame };
  }
  if (deed.kind === "move" && rules.game === "moves") {
    const round = deed.outcome === TIE && rules.replaysTies ? 0 : 1;
    due.counts = added(counts, { round, [COUNTED[deed.outcome]]: 1 });
    const verdict = rules.until === "player wins" ? WIN : leaderIn(due.counts);
    if (isOver(rules, due.counts)) return { ...due, verdict, next: afterGame };
    if (rules.until === "quit" && rules.asksAgain && round > 0) due.next = "again";
  }
  return due;
}

function isOver({ until, count }: MoveRules, { round, wins, losses }: Counts): boolean {
  const most = Math.max(wins, losses);
  switch (until) {
    case "rounds":
      return round >= count;
    case "first to":
      return most >= count;
    case "best of":
      return round >= count || most > count / 2;
    case "player wins":
      return wins > 0;
    case "quit":
      return false;
  }
}

function leaderIn({ wins, losses }: Counts): Outcome {
  return Math.sign(wins - losses) as Outcome;
}

function added(counts: Counts, more: Partial<Counts>): Counts {
  const sums = { ...counts };
  for (const name of COUNT_NAMES) sums[name] += more[name] ?? 0;
  return sums;
}
