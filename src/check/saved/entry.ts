// One student of a saved marking: the marker's findings joined with the teacher's judgement.

import { Refusal } from "../../core/refusal.ts";
import { type Check, checkOf } from "../decide.ts";
import { finding } from "../judging/finding.ts";
import type { Marks } from "../mark.ts";
import { isUndecided, totalOf, worthIn } from "../tally.ts";
import type { Attempt, Evidence, Review, Terms } from "./format.ts";
import type { Judgement, StudentRow, StudentView } from "./view.ts";

export interface Entry {
  key: string;
  /** The digest of the newest attempt's work. */
  work: string;
  attempt: Attempt;
  /** Absent until that attempt has been played under the present terms. */
  evidence: Evidence | undefined;
  review: Review | undefined;
}

const UNMARKED = finding("cannot-run", { cause: "It has not been marked yet." });

export function marksOf({ attempt, evidence, review }: Entry, terms: Terms): Marks {
  const checks = evidence?.checks ?? terms.checks.map(({ name }) => checkOf(name, UNMARKED));
  return {
    program: attempt.program,
    student: attempt.student,
    found: evidence?.found ?? "",
    checks: checks.map((check) => ({ ...check, points: review?.points[check.name] })),
    comment: review?.comment || undefined,
  };
}

/** Whether the teacher judged other work, or gave more points than a check is now worth. */
export function needsAnotherLook({ work, review }: Entry, terms: Terms): boolean {
  if (!review) return false;
  const isEmpty = review.comment === "" && Object.keys(review.points).length === 0;
  const isOver = terms.checks.some(({ name, worth }) => (review.points[name] ?? 0) > worth);
  return isOver || (!isEmpty && review.work !== work);
}

export function rowOf(entry: Entry, terms: Terms): StudentRow {
  const marks = marksOf(entry, terms);
  const { points, possible } = totalOf(marks, worthIn(terms));
  return {
    key: entry.key,
    name: marks.program,
    id: marks.student?.id,
    isLate: marks.student?.isLate,
    statuses: marks.checks.map(({ status }) => status),
    points,
    possible,
    isUndecided: marks.checks.some(isUndecided),
    needsAnotherLook: needsAnotherLook(entry, terms),
  };
}

export function viewOf(entry: Entry, terms: Terms, files: StudentView["files"]): StudentView {
  const { found, checks, comment = "" } = marksOf(entry, terms);
  const withSample = (check: Check) =>
    check.transcript === "" && check.name !== "code"
      ? { ...check, exchange: entry.evidence?.sample }
      : check;
  return { row: rowOf(entry, terms), found, checks: checks.map(withSample), comment, files };
}

/** The review that replaces an entry's own. Points for checks that are not asked for now are kept. */
export function reviewOf(entry: Entry, terms: Terms, { points, comment }: Judgement): Review {
  const worths = new Map<string, number>(terms.checks.map(({ name, worth }) => [name, worth]));
  for (const [name, given] of Object.entries(points)) {
    const worth = worths.get(name);
    if (worth === undefined) throw new Refusal(`'${name}' is not a check of this marking`);
    if (given > worth) throw new Refusal(`'${name}' is worth ${worth}, so ${given} is too many`);
  }
  const unasked = Object.entries(entry.review?.points ?? {}).filter(([name]) => !worths.has(name));
  return { points: { ...Object.fromEntries(unasked), ...points }, comment, work: entry.work };
}
