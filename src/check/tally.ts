// From checks to points, and what a class has in common.

import { groupBy } from "../core/groups.ts";
import type { Assignment } from "./assignment/assignment.ts";
import type { CheckName } from "./assignment/points.ts";
import type { Check, Marked } from "./mark.ts";

export type Worth = (name: CheckName) => number;

export interface Total {
  points: number;
  possible: number;
  /** The points that rest on an `unknown`. While there are any, there is no mark. */
  doubtful: number;
}

/** What differs between two students' failures of one kind. */
const PARTICULARS = /\d+|function \S+ has|rock|paper|scissors|\nCame:.*/gs;

export function worthUnder(assignment: Assignment | undefined): Worth {
  return (name) => assignment?.points.get(name) ?? 1;
}

export function totalOf({ checks }: Marked, worth: Worth): Total {
  // To the hundredth, as 0.1 + 0.2 is not 0.3.
  const sum = (some: Check[]) =>
    Math.round(some.reduce((n, { name }) => n + 100 * worth(name), 0)) / 100;
  const having = (status: Check["status"]) => checks.filter((check) => check.status === status);
  return { points: sum(having("pass")), possible: sum(checks), doubtful: sum(having("unknown")) };
}

/** Failures of one kind together, the commonest first. */
export function commonestFailures(programs: Marked[]): Check[][] {
  const failures = programs.flatMap(({ checks }) =>
    checks.filter(({ status }) => status === "fail"),
  );
  // The check `code` has a line for each broken rule, which begins with its place.
  const faults = failures.flatMap((check) => {
    if (check.name !== "code") return check;
    const lines = check.message.split("\n").map((line) => line.replace(/^.*?: /, ""));
    const onePerRule = new Map(lines.map((line) => [line.replace(PARTICULARS, ""), line]));
    return [...onePerRule.values()].map((message) => ({ ...check, message }));
  });
  const kinds = groupBy(faults, ({ name, message }) => name + message.replace(PARTICULARS, ""));
  return [...kinds.values()].sort((a, b) => b.length - a.length);
}
