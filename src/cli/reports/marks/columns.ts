// Marks as rows, for the terminal and the spreadsheet alike.

import type { Check } from "../../../check/decide.ts";
import type { Marks } from "../../../check/mark.ts";
import { totalOf, type Worth } from "../../../check/tally.ts";

export type Column = [title: string, cell: (marks: Marks) => string];

export const notPassed = ({ checks }: Marks) => checks.filter(({ status }) => status !== "pass");
export const passed = (marks: Marks) => marks.checks.length - notPassed(marks).length;

/** A program that could not be played is told so once, and not once a check. */
export const told = (checks: Check[]) => checks.filter(({ code }) => code !== "not-played");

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

/** Those that only a weighed assignment or a site's download has. */
export function moreColumns(programs: Marks[], worth: Worth): Column[] {
  const columns: Column[] = [];
  if (programs[0]?.checks.some(({ name }) => worth(name) !== 1)) {
    columns.push(["points", (marks) => markOf(marks, worth)]);
  }
  if (programs.some(({ student }) => student)) {
    columns.push(["id", ({ student }) => student?.id ?? ""]);
  }
  if (programs.some(({ student }) => student?.isLate !== undefined)) {
    columns.push(["late", ({ student }) => (student?.isLate ? "late" : "")]);
  }
  return columns;
}

/** Blank where it rests on an `unknown`. */
export function markOf(marks: Marks, worth: Worth): string {
  const { points, doubtful } = totalOf(marks, worth);
  return doubtful > 0 ? "" : `${points}`;
}

/** A check's message on one line. */
export function noteOf({ name, message }: Check): string {
  return `${name}: ${message.replace(/\s*\^$/, "").replace(/\s+/g, " ")}`;
}
