// Which of an assignment's messages are due in each turn.

import { LOSS } from "../../core/move.ts";
import { HINT_NAMES, OUTCOME_NAMES, VERDICT_NAMES } from "../assignment/assignment.ts";
import type { Rules } from "../assignment/rules.ts";
import { isHeeded, isWhole, type ReadTurn } from "../reading/turn.ts";
import type { Evidence } from "./evidence.ts";
import { type Followed, follow } from "./follow.ts";

/** One turn, and the messages that are due in it, in order. Off the rules' path, none is known. */
export interface Cue {
  turn: ReadTurn;
  due: Followed | undefined;
  names: string[];
}

const AFTER_BAD_INPUT = ["invalid", "retry"];

/** Every plain turn, and each refusal of bad input. */
export function cuesIn({ plain, probes, rules }: Evidence): Cue[] {
  const played = plain.flatMap((run) => {
    const followed = follow(run, rules);
    return run.filter(isWhole).map((turn, i): Cue => {
      const due = followed[i]?.instead ? undefined : followed[i];
      return { turn, due, names: due ? namesDue(due, rules) : [] };
    });
  });
  const refusals = probes.flat().filter(isRefusal);
  return [...played, ...refusals.map((turn) => ({ turn, due: undefined, names: AFTER_BAD_INPUT }))];
}

function isRefusal(turn: ReadTurn): boolean {
  const isAskedAgain = turn.prompt?.kind === "move" && turn.lines.length > 0 && !isHeeded(turn);
  return turn.answer.kind === "bad" && isAskedAgain;
}

/** A result goes by what the program claimed, since a wrong one is a fault of another check. */
function namesDue(due: Followed, rules: Rules): string[] {
  const { answer, said, stop } = due.turn;
  if (answer.kind === "guess" && said.complains && !said.clue) return AFTER_BAD_INPUT;
  const names = rules.game === "numbers" ? hintDue(due) : resultsDue(due);
  if (stop !== "waiting" || due.next === "end") return names;
  return [...names, due.next === "again" ? "again" : "ask"];
}

/** The guess that loses a game needs no hint. */
function hintDue({ turn: { answer, said }, verdict }: Followed): string[] {
  if (verdict === LOSS) return [VERDICT_NAMES[LOSS]];
  const hint = answer.kind === "guess" ? said.clue?.hint : undefined;
  return hint && hint !== "wrong" ? [HINT_NAMES[hint]] : [];
}

function resultsDue({ turn: { answer, said }, verdict }: Followed): string[] {
  const outcomes = said.claims.map(({ outcome }) => outcome);
  const names: string[] = [];
  if (answer.kind === "move") {
    names.push("moves", ...outcomes.splice(0, 1).map((outcome) => OUTCOME_NAMES[outcome]));
    if (verdict === undefined) names.push("score");
  }
  if (verdict === undefined) return names;
  return [...names, "totals", ...outcomes.slice(-1).map((outcome) => VERDICT_NAMES[outcome])];
}
