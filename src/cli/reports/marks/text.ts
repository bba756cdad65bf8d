// Marks for the terminal.

import type { Check } from "../../../check/decide.ts";
import type { Marks } from "../../../check/mark.ts";
import { commonestFailures, totalOf, type Worth } from "../../../check/tally.ts";
import { plural, printableLines } from "../../../core/text.ts";
import { table } from "../table.ts";
import { marksColumns, moreColumns, noteOf, notPassed, passed, rowsOf, told } from "./columns.ts";

const FAILURES_LISTED = 8;

/** One program's checks in full. For a class: what needs the teacher, each fault, and a table. */
export function marksText(programs: Marks[], worth: Worth): string {
  const [first] = programs;
  if (first && programs.length === 1) {
    const lines = [
      heading(first),
      ...told(first.checks).flatMap(checkLines),
      summary(first, worth),
    ];
    return printableLines(lines);
  }
  const details = programs
    .filter((marks) => notPassed(marks).length > 0)
    .flatMap((marks) => [heading(marks), ...told(notPassed(marks)).flatMap(checkLines), ""]);
  const columns = [...marksColumns(first), ...moreColumns(programs, worth)];
  const rows = rowsOf(programs, [...columns, ["found", ({ found }) => found]]);
  const lines = [...doubts(programs), ...failures(programs), ...details];
  return printableLines(lines) + table(rows, rows[0]?.length);
}

function summary(marks: Marks, worth: Worth): string {
  const why = marks.checks.some(({ code }) => code === "not-played")
    ? "It could not be played, so "
    : "";
  const checks = `${why}${passed(marks)} of ${plural(marks.checks.length, "check")} passed`;
  const { points, possible } = totalOf(marks, worth);
  const isWeighed = marks.checks.some(({ name }) => worth(name) !== 1);
  return isWeighed ? `${checks}, for ${points} of ${possible} points.` : `${checks}.`;
}

function doubts(programs: Marks[]): string[] {
  const lines = programs.flatMap((marks) => {
    const unknowns = marks.checks.filter(({ status }) => status === "unknown");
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

/** Two students may have one name. */
function nameOf({ program, student }: Marks): string {
  return student ? `${program} (${student.id})` : program;
}

export function checkLines(check: Check): string[] {
  const label = `  ${check.status.padEnd(9)}${check.name.padEnd(9)}`;
  return explanation(check).map((line, i) => (i === 0 ? label : " ".repeat(label.length)) + line);
}

export function explanation({ message, transcript, advice }: Check): string[] {
  const quoted = transcript === "" ? [] : transcript.split("\n").map((line) => `| ${line}`);
  const advised = advice ? [`Advice: ${advice}`] : [];
  return [...message.split("\n"), ...quoted, ...advised].map((line) =>
    line.replaceAll("\t", "    "),
  );
}
