// Marks as rows, for the terminal and the spreadsheet alike.

import type { Check } from "../../../check/decide.ts";
import type { Marks } from "../../../check/mark.ts";
import { type Total, totalOf, type Worth } from "../../../check/tally.ts";

export type Column = [title: string, cell: (marks: Marks) => string];

export const notPassed = ({ checks }: Marks) => checks.filter(({ status }) => status !== "pass");
export const passed = (marks: Marks) => marks.checks.length - notPassed(marks).length;

/** The checks that the teacher should hear of: those not passed, and those that the teacher set. */
export const notable = ({ checks }: Marks) =>
  told(checks.filter((check) => check.status !== "pass" || isSetByTeacher(check)));

/** A program that could not be played is told so once, and not once a check. */
export const told = (checks: Check[]) =>
  checks.filter(({ code, points }) => code !== "not-played" || points !== undefined);

const isSetByTeacher = ({ points }: Check) => points !== undefined;

/** Two students may have one name. */
export function nameOf({ program, student }: Marks): string {
  return student ? `${program} (${student.id})` : program;
}

/** A total, scaled so that full marks are `outOf`, if that is given. */
export function scaledTotal(marks: Marks, worth: Worth, outOf: number | undefined): Total {
  const total = totalOf(marks, worth);
  if (outOf === undefined || total.possible === 0) return total;
  const scale = (points: number) => Math.round((100 * points * outOf) / total.possible) / 100;
  // Rounding must neither go past full marks nor hide a doubt.
  const points = Math.min(scale(total.points), outOf);
  const doubtful = total.doubtful > 0 ? Math.max(scale(total.doubtful), 0.01) : 0;
  return { points, possible: outOf, doubtful };
}

export function rowsOf(programs: Marks[], columns: Column[]): string[][] {
  const rows = programs.map((marks) => columns.map(([, cell]) => cell(marks)));
  return [columns.map(([title]) => title), ...rows];
}

export function marksColumns(first: Marks | undefined): Column[] {
  const statuses = (first?.checks ?? []).map(
    ({ name }, i): Column => [name, ({ checks }) => `${checks[i]?.status}`],
  );
  return [["program", ({ program }) => program], ...statuses, ["passed", (m) => `${passed(m)}`]];
}

/** Those that only some markings have: points, a site's details, and the teacher's comments. */
export function moreColumns(programs: Marks[], worth: Worth, outOf?: number): Column[] {
  const columns: Column[] = [];
  if (outOf !== undefined || programs.some((marks) => hasOwnPoints(marks, worth))) {
    columns.push(["points", (marks) => markOf(marks, worth, outOf)]);
  }
  if (programs.some(({ student }) => student)) {
    columns.push(["id", ({ student }) => student?.id ?? ""]);
  }
  if (programs.some(({ student }) => student?.isLate !== undefined)) {
    columns.push(["late", ({ student }) => (student?.isLate ? "late" : "")]);
  }
  if (programs.some(({ comment }) => comment)) {
    columns.push(["comment", ({ comment = "" }) => comment.replace(/\s+/g, " ")]);
  }
  return columns;
}

/** Whether the mark may differ from the number of checks passed. */
export function hasOwnPoints({ checks }: Marks, worth: Worth): boolean {
  return checks.some((check) => worth(check.name) !== 1 || isSetByTeacher(check));
}

/** Blank where it rests on an `unknown`. */
export function markOf(marks: Marks, worth: Worth, outOf?: number): string {
  const { points, doubtful } = scaledTotal(marks, worth, outOf);
  return doubtful > 0 ? "" : `${points}`;
}

/** A check's message on one line. */
export function noteOf({ name, message, points }: Check): string {
  const decision = points === undefined ? "" : ` (the teacher gave ${points})`;
  return `${name}${decision}: ${message.replace(/\s*\^$/, "").replace(/\s+/g, " ")}`;
}
