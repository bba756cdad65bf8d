// The rules that a program is seen to keep, where no assignment states them.

import { plural } from "../../core/text.ts";
import type { Range } from "../../games/guess.ts";
import { ENDLESS, type MoveRules, type Rules } from "../assignment/rules.ts";
import type { ReadRun } from "../reading/turn.ts";
import { BELIEFS, follow } from "./follow.ts";

const COUNTS = Array.from({ length: 25 }, (_, i) => i + 1);

/** The simplest rules that every run keeps, if there are any. `range` is a guessing game's. */
export function rulesKept(runs: ReadRun[], range: Range | undefined): Rules | undefined {
  const asksAgain = runs.flat().some(({ said }) => said.next === "again");
  const candidates: Rules[] = range
    ? [Infinity, ...COUNTS].map((limit) => ({ game: "numbers", range, limit, asksAgain }))
    : moveRules(asksAgain);
  const isKept = (rules: Rules) =>
    BELIEFS.some((belief) =>
      runs.every((run) =>
        follow(run, rules, belief).every(
          ({ instead, next, turn }) => !instead && (turn.said.next ?? next) === next,
        ),
      ),
    );
  return candidates.find(isKept);
}

function moveRules(asksAgain: boolean): MoveRules[] {
  const lengths: Pick<MoveRules, "until" | "count">[] = [
    { until: "quit", count: 1 },
    { until: "player wins", count: 1 },
    ...COUNTS.flatMap((count) =>
      (["rounds", "first to", "best of"] as const).map((until) => ({ until, count })),
    ),
  ];
  return [false, true].flatMap((replaysTies) =>
    lengths.map((length) => ({ ...ENDLESS, ...length, replaysTies, asksAgain })),
  );
}

/** As the line `rounds` of an assignment file has it. */
export function lengthOf({ until, count }: MoveRules, number = `${count}`): string {
  if (until === "quit") return "until quit";
  if (until === "player wins") return "until the player wins";
  if (until === "first to" && number === "1") return "until a win";
  return until === "rounds" ? number : `${until} ${number}`;
}

export function describeRules(rules: Rules): string {
  const again = rules.asksAgain ? ["asks to play again"] : [];
  if (rules.game === "numbers") {
    const limit = rules.limit === Infinity ? [] : [plural(rules.limit, "guess", "guesses")];
    return [`guess from ${rules.range.min} to ${rules.range.max}`, ...limit, ...again].join(", ");
  }
  const rounds = rules.count === 1 ? "one round" : `${rules.count} rounds`;
  const ties = rules.replaysTies ? ["ties replayed"] : [];
  return [rules.until === "rounds" ? rounds : lengthOf(rules), ...ties, ...again].join(", ");
}
