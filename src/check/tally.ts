// From checks to points, and what a class has in common.

import { groupBy } from "../core/groups.ts";
import type { Assignment } from "./assignment/assignment.ts";
import type { CheckName } from "./assignment/points.ts";
import { type Check, checkOf } from "./decide.ts";
import { type Finding, finding } from "./judging/finding.ts";
import type { Marked } from "./play.ts";
import { withoutNumbers } from "./reading/text.ts";

export type Worth = (name: CheckName) => number;

export interface Total {
  points: number;
  possible: number;
  /** The points that rest on an `unknown`. While there are any, there is no mark. */
  doubtful: number;
}

export function worthUnder(assignment: Assignment | undefined): Worth {
  return (name) => assignment?.points.get(name) ?? 1;
}

export function worthIn({ checks }: { checks: { name: CheckName; worth: number }[] }): Worth {
  return (name) => checks.find((check) => check.name === name)?.worth ?? 0;
}

export function totalOf({ checks }: Marked, worth: Worth): Total {
  const possible = ({ name }: Check) => worth(name);
  return {
    points: sum(checks.map((check) => pointsFor(check, worth))),
    possible: sum(checks.map(possible)),
    doubtful: sum(checks.filter(isUndecided).map(possible)),
  };
}

export function pointsFor({ name, status, points }: Check, worth: Worth): number {
  return points ?? (status === "pass" ? worth(name) : 0);
}

/** Whether a check is an `unknown` to which the teacher has given no points of their own. */
export function isUndecided({ status, points }: Check): boolean {
  return status === "unknown" && points === undefined;
}

/** Adds to the hundredth, as 0.1 + 0.2 is not 0.3. */
function sum(points: number[]): number {
  return Math.round(points.reduce((total, each) => total + 100 * each, 0)) / 100;
}

/** Failures of one kind together, the commonest first. */
export function commonestFailures(programs: Marked[]): Check[][] {
  const failures = programs.flatMap(({ checks }) =>
    checks.filter(({ status }) => status === "fail"),
  );
  const kinds = groupBy(failures.flatMap(kindsOf), ([kind]) => kind);
  const groups = [...kinds.values()].map((group) => group.map(([, check]) => check));
  return groups.sort((a, b) => b.length - a.length);
}

/** A failure of `code` counts once for each rule that it breaks. */
function kindsOf(check: Check): [kind: string, example: Check][] {
  const { code, facts } = check as Finding;
  const kind = `${check.name} ${code}`;
  if (code === "line-differs" || code === "line-missing")
    return [[kind + withoutNumbers(facts.expected), check]];
  if (code === "wrong-figure") return [[kind + withoutNumbers(facts.line), check]];
  if (code !== "code-wrong") return [[kind, check]];
  const certain = facts.faults.filter(({ isCertain }) => isCertain);
  const byRule = groupBy(certain, ({ rule }) => JSON.stringify(rule));
  return [...byRule].map(([rule, faults]) => [
    rule,
    checkOf("code", finding(code, { faults: faults.slice(0, 1) })),
  ]);
}
