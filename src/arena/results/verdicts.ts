// Why a side lost: the habits that the coach finds in its moves, set against the score.

import { letterOf, MOVES, type Move, type Round } from "../../core/move.ts";
import type { Findings, Habit } from "../../review/coach/findings.ts";
import { Habits } from "../../review/coach/habits.ts";
import { luckMargin } from "../../review/luck.ts";
import { compareLetters, type Pair, shown } from "../match.ts";

export interface Verdict {
  /** An answer is play that is predictable because it beats the opponent's pattern. */
  kind: "exploited" | "unpunished" | "answer" | "none" | "no-moves";
  /** In the coach's words, which speak to the side. */
  evidence: string[];
  /** Losses minus wins, in all the rounds of the habits that were exploited. */
  deficit: number;
}

export const NO_MOVES: Verdict = { kind: "no-moves", evidence: [], deficit: 0 };

const MOST_NAMED = 2;
/** Times the usual margin, since the match on show is the worst of many. */
const BEYOND_LUCK = 1.5;
/** A habit's own figures must be this many standard deviations from one in three. */
const BEYOND_CHANCE = 3;

/**
 * On the first side. A habit was exploited if its rounds were lost by more than luck explains.
 * `skipped` rounds came before these moves.
 */
export function verdictOn([own, other]: Pair<string>, skipped = 0): Verdict {
  const moved = [...own].flatMap((letter, i) => (letter === "-" ? [] : i));
  if (moved.length === 0) return NO_MOVES;
  const outcomes = moved.map((i) => compareLetters(own[i], other[i]));
  const findings = habitsIn(
    moved.map((i) => ({ player: moveOf(own[i]), computer: moveOf(other[i]) })),
  );
  const habits = findings.habits.filter(isBeyondChance);
  const exploited = habits
    .filter((habit) => deficitIn([habit], outcomes) > marginFor(habit))
    .sort((a, b) => deficitIn([b], outcomes) - deficitIn([a], outcomes))
    .slice(0, MOST_NAMED);
  const numbers = moved.map((i) => skipped + i + 1);
  const verdict = (kind: Verdict["kind"], named: Habit[]): Verdict => ({
    kind,
    evidence: named.toSorted((a, b) => a.from - b.from).map((habit) => reworded(habit, numbers)),
    deficit: deficitIn(exploited, outcomes),
  });
  if (exploited.length > 0) return verdict("exploited", exploited);
  const isAhead = outcomes.reduce((sum: number, outcome) => sum + outcome, 0) > 0;
  if (isAhead && findings.patterns.length > 0) return verdict("answer", []);
  return verdict(habits.length > 0 ? "unpunished" : "none", habits.slice(0, 1));
}

/** Without the forecast of `adaptive`, which says nothing of what this opponent could see. */
function habitsIn(rounds: Round[]): Findings {
  const habits = new Habits();
  for (const [i, round] of rounds.entries()) habits.skim(round, rounds[i - 1], "");
  return habits.findings();
}

function isBeyondChance({ count, of }: Habit): boolean {
  return Math.abs(count - of / 3) > BEYOND_CHANCE * Math.sqrt((2 * of) / 9);
}

/** The coach speaks to a player who faces the computer, and counts only the rounds that it saw. */
function reworded({ evidence }: Habit, numbers: number[]): string {
  return evidence
    .replaceAll("the computer", "your opponent")
    .replace(
      /rounds (\d+) to (\d+)/g,
      (_, from, to) => `rounds ${numbers[from - 1]} to ${numbers[to - 1]}`,
    );
}

/** An opponent's non-move is the move that the side was told of. */
function moveOf(letter: string | undefined): Move {
  return shown(MOVES.find((move) => letterOf(move) === letter) ?? "unscored");
}

function deficitIn(habits: Habit[], outcomes: number[]): number {
  const isCovered = (round: number) => habits.some(({ from, to }) => from <= round && round <= to);
  return outcomes.reduce((sum, outcome, i) => (isCovered(i + 1) ? sum - outcome : sum), 0);
}

function marginFor({ from, to }: Habit): number {
  return BEYOND_LUCK * luckMargin(to - from + 1);
}
