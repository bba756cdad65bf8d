// Holds a run against the rules, to learn what was due after each answer.

import { LOSS } from "../../core/move.ts";
import {
  advance,
  type Deed,
  type Due,
  isOpenEnded,
  type Next,
  OPENING,
  type Rules,
} from "../assignment/rules.ts";
import { type ReadRun, type ReadTurn, truthOf } from "../reading/turn.ts";

export interface Followed extends Due {
  turn: ReadTurn;
  /** What the program did in place of `next`, if it left the rules' path here. */
  instead: Next | undefined;
}

/**
 * Which to believe where a program misjudges a round: its own word, or the moves that it showed.
 * That is a fault of `results`, so the game and its score may go by either.
 */
export const BELIEFS = ["result", "moves"] as const;
export type Belief = (typeof BELIEFS)[number];

/** Follows a run for as long as it can be read and keeps to the rules. */
export function follow(run: ReadRun, rules: Rules, belief: Belief = "result"): Followed[] {
  const followed: Followed[] = [];
  let due = OPENING;
  for (const turn of run) {
    const deed = deedIn(turn, belief);
    if (!deed) break;
    due = advance(rules, due, deed);
    const came = turn.said.next;
    // To ask whether to play on is more than is asked, and no fault.
    const mayAsk = due.next === "end" || (isOpenEnded(rules) && deed.kind !== "bad");
    const isExtra = came === "again" && mayAsk && deed.kind !== "no";
    const instead = came === due.next || isExtra ? undefined : came;
    followed.push({ ...due, turn, instead });
    if (instead || due.next === "end") break;
  }
  return followed;
}

export function isFirstGame({ earlier }: Due): boolean {
  return earlier.round + earlier.guesses === 0;
}

function deedIn(turn: ReadTurn, belief: Belief): Deed | undefined {
  const { answer, said } = turn;
  const claimed = said.claims[0]?.outcome;
  if (answer.kind === "move") {
    const outcome = (belief === "result" ? claimed : undefined) ?? truthOf(turn);
    return outcome === undefined ? undefined : { kind: "move", outcome };
  }
  if (answer.kind !== "guess") return { kind: answer.kind };
  if (said.clue) return { kind: "guess", isRight: said.clue.hint === "correct" };
  if (said.complains) return { kind: "bad" };
  // The last guess that is allowed needs no hint.
  const isLost = claimed === LOSS || (said.secret ?? answer.guess) !== answer.guess;
  return isLost ? { kind: "guess", isRight: false } : undefined;
}
