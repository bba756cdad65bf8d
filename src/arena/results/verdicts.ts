// Why a side lost: the habits that the coach finds in its moves, set against the score.

import { letterOf, MOVES, type Move } from "../../core/move.ts";
import type { Habit } from "../../review/coach/findings.ts";
import { findingsOn } from "../../review/coach/habits.ts";
import { luckMargin } from "../../review/luck.ts";
import { compareLetters, type Pair, shown } from "../match.ts";

export interface Verdict {
  /** An answer is play that is predictable because it beats the opponent's pattern. */
  kind: "exploited" | "unpunished" | "answer" | "none";
  /** In the coach's words, which speak to the side. */
  evidence: string[];
  /** Losses minus wins, in all the rounds of the habits that were exploited. */
  deficit: number;
}

const MOST_NAMED = 2;
/** Times the usual margin, since the match on show is the worst of many. */
const BEYOND_LUCK = 1.5;

/** On the first side. A habit was exploited if its rounds were lost by more than luck explains. */
export function verdictOn([own, other]: Pair<string>): Verdict {
  const letters = [...own];
  const rounds = letters.map((letter, i) => ({
    player: moveOf(letter),
    computer: moveOf(other[i]),
  }));
  const outcomes = letters.map((letter, i) => compareLetters(letter, other[i]));
  const { habits, patterns } = findingsOn(rounds, "");
  const exploited = habits
    .filter((habit) => deficitIn([habit], outcomes) > marginFor(habit))
    .sort((a, b) => deficitIn([b], outcomes) - deficitIn([a], outcomes))
    .slice(0, MOST_NAMED);
  const verdict = (kind: Verdict["kind"], named: Habit[]): Verdict => ({
    kind,
    evidence: named.toSorted((a, b) => a.from - b.from).map(({ evidence }) => evidence),
    deficit: deficitIn(exploited, outcomes),
  });
  if (exploited.length > 0) return verdict("exploited", exploited);
  const isAhead = outcomes.reduce((sum: number, outcome) => sum + outcome, 0) > 0;
  if (isAhead && patterns.length > 0) return verdict("answer", []);
  return verdict(habits.length > 0 ? "unpunished" : "none", habits.slice(0, 1));
}

/** A non-move is the move that the opponent was told of. */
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
