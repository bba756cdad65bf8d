// The rules that a program is seen to keep, whatever an assignment may state.

import { plural } from "../../core/text.ts";
import { ENDLESS, type MoveRules, type Rules } from "../assignment/rules.ts";
import type { Evidence } from "./evidence.ts";
import { BELIEFS, type Followed, follow } from "./follow.ts";

const COUNTS = Array.from({ length: 25 }, (_, i) => i + 1);
const COUNTED = ["rounds", "first to", "best of"] as const;

/** The simplest first. */
const LENGTHS: Pick<MoveRules, "until" | "count">[] = [
  { until: "quit", count: 1 },
  { until: "player wins", count: 1 },
  ...COUNTS.flatMap((count) => COUNTED.map((until) => ({ until, count }))),
];

/** The simplest rules that every run keeps, if there are any. */
export function rulesKept({ plain, rules }: Evidence): Rules | undefined {
  const asksAgain = plain.flat().some(({ said }) => said.next === "again");
  const isOnPath = ({ next, turn }: Followed) => (turn.said.next ?? next) === next;
  const isKept = (candidate: Rules) =>
    BELIEFS.some((belief) => plain.every((run) => follow(run, candidate, belief).every(isOnPath)));
  return variantsOf(rules)
    .map((each) => ({ ...each, asksAgain }))
    .find(isKept);
}

function variantsOf(rules: Rules): Rules[] {
  if (rules.game === "numbers") return [Infinity, ...COUNTS].map((limit) => ({ ...rules, limit }));
  return [false, true].flatMap((replaysTies) =>
    LENGTHS.map((length) => ({ ...ENDLESS, ...length, replaysTies })),
  );
}

/** As the line `rounds` of an assignment file has it. */
export function lengthOf({ until, count }: MoveRules, number = `${count}`): string {
  if (until === "quit") return "until quit";
  if (until === "player wins") return "until the player wins";
  if (until === "first to" && number === "1") return "until a win";
  return until === "rounds" ? number : `${until} ${number}`;
}

/** What was found, in a line. */
export function describeGame(evidence: Evidence): string {
  const { rules, keys } = evidence;
  const kept = rulesKept(evidence);
  const traits = kept ? traitsOf(kept) : ["rules of its own"];
  if (rules.game === "moves") return `${traits.join(", ")}; keys ${keys.join(", ")}`;
  // An assignment's range is what was asked for, and not what was found.
  const range = evidence.assignment ? "" : ` from ${rules.range.min} to ${rules.range.max}`;
  return [`guess${range}`, ...traits].join(", ");
}

function traitsOf(rules: Rules): string[] {
  const traits: string[] = [];
  if (rules.game === "moves") {
    const rounds = rules.count === 1 ? "one round" : `${rules.count} rounds`;
    traits.push(rules.until === "rounds" ? rounds : lengthOf(rules));
    if (rules.replaysTies) traits.push("ties replayed");
  } else if (rules.limit < Infinity) {
    traits.push(plural(rules.limit, "guess", "guesses"));
  }
  return rules.asksAgain ? [...traits, "asks to play again"] : traits;
}
