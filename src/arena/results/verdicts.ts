// Why a side lost: the habits that the coach finds in its moves, set against the score.

import { letterOf, MOVES, type Move } from "../../core/move.ts";
import { findingsOn } from "../../review/coach/habits.ts";
import { luckMargin } from "../../review/luck.ts";
import { compareLetters, type Pair, shown } from "../match.ts";

export interface Verdict {
  /** An answer is play that is predictable because it beats the opponent. */
  kind: "exploited" | "unpunished" | "answer";
  /** In the coach's words. */
  evidence: string;
  /** Its wins minus its losses, while a habit lasted. */
  lead: number;
}

const MOST_EXPLOITED = 2;

/** On the first side: the habits that cost it most, or else the one finding that says most. */
export function verdictsOn([own, other]: Pair<string>): Verdict[] {
  const rounds = [...own].map((letter, i) => ({
    player: moveOf(letter),
    computer: moveOf(other[i]),
  }));
  const { habits, patterns } = findingsOn(rounds, "");
  const verdicts = habits.map(({ evidence, from, to }): Verdict => {
    const lead = leadOf(own.slice(from - 1, to), other.slice(from - 1, to));
    return { kind: -lead > luckMargin(to - from + 1) ? "exploited" : "unpunished", evidence, lead };
  });
  const exploited = verdicts.filter(({ kind }) => kind === "exploited");
  if (exploited.length > 0)
    return exploited.sort((a, b) => a.lead - b.lead).slice(0, MOST_EXPLOITED);
  const answers = patterns.map(({ evidence }): Verdict => ({ kind: "answer", evidence, lead: 0 }));
  return [...answers, ...verdicts].slice(0, 1);
}

/** A non-move is the move that the opponent was told of. */
function moveOf(letter: string | undefined): Move {
  return shown(MOVES.find((move) => letterOf(move) === letter) ?? "unscored");
}

function leadOf(own: string, other: string): number {
  return [...own].reduce((lead, letter, i) => lead + compareLetters(letter, other[i]), 0);
}
