// Holds a run against the rules, to learn what was due after each answer.

import { compareOutcome } from "../../core/move.ts";
import {
  advance,
  type Deed,
  type Due,
  isOpenEnded,
  type Next,
  OPENING,
  type Rules,
} from "../assignment/rules.ts";
import type { ReadRun, ReadTurn } from "../reading/turn.ts";

export interface Followed extends Due {
  turn: ReadTurn;
  /** What the program did in place of `next`, if it left the rules' path here. */
  instead: Next | undefined;
}

/** Which to believe where a program misjudges a round: its own word, or the moves that it showed. */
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
    const isExtra =
      came === "again" &&
      deed.kind !== "no" &&
      (due.next === "end" || (isOpenEnded(rules) && deed.kind !== "bad"));
    const instead = came === due.next || isExtra ? undefined : came;
    followed.push({ ...due, turn, instead });
    if (instead || due.next === "end") break;
  }
  return followed;
}

function deedIn({ answer, said, stop }: ReadTurn, belief: Belief): Deed | undefined {
  if (answer.kind === "move") {
    const shown =
      said.computer === undefined ? undefined : compareOutcome(said.computer, answer.move);
    const outcome = belief === "result" ? (said.claims[0]?.outcome ?? shown) : shown;
    return outcome === undefined ? undefined : { kind: "move", outcome };
  }
  if (answer.kind !== "guess") return { kind: answer.kind };
  if (said.complains && !said.clue) return { kind: "bad" };
  // The last guess that is allowed needs no hint.
  const isLast = said.secret !== undefined && said.secret !== answer.guess && stop !== "stuck";
  const isLost = isLast || said.claims[0]?.outcome === -1;
  return said.clue || isLost
    ? { kind: "guess", isRight: said.clue?.hint === "correct" }
    : undefined;
}
