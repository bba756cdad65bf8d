// Marks for the terminal.

import type { Check } from "../../../check/decide.ts";
import type { Marks } from "../../../check/mark.ts";
import { commonestFailures, isUndecided, type Worth } from "../../../check/tally.ts";
import { plural, printableLines } from "../../../core/text.ts";
import { table } from "../table.ts";
import {
  hasOwnPoints,
  marksColumns,
  moreColumns,
  nameOf,
  notable,
  noteOf,
  notPassed,
  passed,
  rowsOf,
  scaledTotal,
  told,
} from "./columns.ts";

const FAILURES_LISTED = 8;

/** One program's checks in full. For a class: what needs the teacher, each fault, and a table. */
export function marksText(programs: Marks[], worth: Worth, outOf?: number): string {
  const [first] = programs;
  if (first && programs.length === 1) {
    const lines = [
      heading(first),
      ...told(first.checks).flatMap(checkLines),
      ...commentLines(first),
      summary(first, worth, outOf),
    ];
    return printableLines(lines);
  }
  const details = programs
    .filter((marks) => notable(marks).length > 0 || marks.comment)
    .flatMap((marks) => [
      heading(marks),
      ...notable(marks).flatMap(checkLines),
      ...commentLines(marks),
      "",
    ]);
  const columns = [...marksColumns(first), ...moreColumns(programs, worth, outOf)];
  // Comments are too long for a table, and are in the details above it.
  const narrow = columns.filter(([title]) => title !== "comment");
  const rows = rowsOf(programs, [...narrow, ["found", ({ found }) => found]]);
  const lines = [...doubts(programs), ...failures(programs), ...details];
  return printableLines(lines) + table(rows, rows[0]?.length);
}

function summary(marks: Marks, worth: Worth, outOf: number | undefined): string {
  const why = marks.checks.some(({ code }) => code === "not-played")
    ? "It could not be played, so "
    : "";
  const checks = `${why}${passed(marks)} of ${plural(marks.checks.length, "check")} passed`;
  const { points, possible } = scaledTotal(marks, worth, outOf);
  const isWeighed = outOf !== undefined || hasOwnPoints(marks, worth);
  return isWeighed ? `${checks}, for ${points} of ${possible} points.` : `${checks}.`;
}

function doubts(programs: Marks[]): string[] {
  const lines = programs.flatMap((marks) => {
    const unknowns = marks.checks.filter(isUndecided);
    // What stopped it from being played says more than that it could not be.
    const [reason] = marks.found === "" ? notPassed(marks) : unknowns;
    return reason && unknowns.length > 0 ? `  ${nameOf(marks)}: ${noteOf(reason)}` : [];
  });
  const title = `To look at by hand, as a check is unknown (${lines.length} of ${programs.length})`;
  return lines.length > 0 ? [title, ...lines, ""] : [];
}

function failures(programs: Marks[]): string[] {
  const kinds = commonestFailures(programs).slice(0, FAILURES_LISTED);
  const lines = kinds.map((kind) => `${`${kind.length}`.padStart(5)}  ${noteOf(kind[0] as Check)}`);
  return lines.length > 0 ? ["The commonest failures, with an example of each", ...lines, ""] : [];
}

function heading(marks: Marks): string {
  return marks.found === "" ? nameOf(marks) : `${nameOf(marks)}: ${marks.found}`;
}

export function commentLines({ comment }: Marks): string[] {
  if (!comment) return [];
  const lines = comment.replaceAll("\t", "    ").split(/\r?\n/);
  return ["  The teacher's comment:", ...lines.map((line) => `    ${line}`)];
}

export function checkLines(check: Check): string[] {
  const label = `  ${check.status.padEnd(9)}${check.name.padEnd(9)}`;
  return explanation(check).map((line, i) => (i === 0 ? label : " ".repeat(label.length)) + line);
}

export function explanation({ message, transcript, advice, points, code }: Check): string[] {
  const quoted = transcript === "" ? [] : transcript.split("\n").map((line) => `| ${line}`);
  const advised = advice ? [`Advice: ${advice}`] : [];
  const decided =
    points === undefined ? [] : [`The teacher gave ${plural(points, "point")} for this check.`];
  if (code === "not-played" && decided.length > 0) return decided;
  return [...decided, ...message.split("\n"), ...quoted, ...advised].map((line) =>
    line.replaceAll("\t", "    "),
  );
}
