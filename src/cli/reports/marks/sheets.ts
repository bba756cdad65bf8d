// Marks as CSV: for a spreadsheet, and for a course site to import.

import type { Marks } from "../../../check/mark.ts";
import { totalOf, type Worth } from "../../../check/tally.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { Student, Submission } from "../../../programs/program.ts";
import type { FileKind } from "../../io/whole-files.ts";
import { csv } from "../csv.ts";
import {
  type Column,
  markOf,
  marksColumns,
  moreColumns,
  noteOf,
  notPassed,
  rowsOf,
  told,
} from "./columns.ts";

export const CSV: FileKind = { name: "a table of marks", opening: /^"?program"?[,;]/ };

/** Only ours: a site's own export has more columns, and holds other marks. */
export const GRADEBOOK: FileKind = {
  name: "a gradebook file of ours",
  opening:
    /^(Student,ID,Section,[^,\n]*\n|Identifier,Full name,Grade,Last modified \(grade\)\r?\n)/,
};

export function marksCsv(programs: Marks[], worth: Worth): string {
  const notes: Column = ["notes", (marks) => told(notPassed(marks)).map(noteOf).join(" ")];
  return csv(
    rowsOf(programs, [...marksColumns(programs[0]), notes, ...moreColumns(programs, worth)]),
  );
}

export function checkHasGradebook(submissions: Submission[]): void {
  const students = submissions.flatMap(({ student }) => student ?? []);
  const sites = [...new Set(students.map(({ site }) => site))].join(" and ");
  if (sites !== "Canvas" && sites !== "Moodle") {
    const found = sites === "" ? "a download of no known site" : `from ${sites}`;
    throw new Refusal(`--gradebook needs a download from Canvas or Moodle, and this is ${found}`);
  }
  if (students.some(({ id }) => id.startsWith("anon_"))) {
    throw new Refusal(
      "--gradebook needs students' IDs, and this download is anonymous. Use --csv.",
    );
  }
}

/** `title` heads the column that Canvas matches with an assignment. */
export function gradebookCsv(programs: Marks[], worth: Worth, title: string): string {
  const entries = programs.flatMap((marks) =>
    marks.student ? { ...marks.student, mark: markOf(marks, worth) } : [],
  );
  const { possible } = totalOf(programs[0] as Marks, worth);
  return csv(
    entries[0]?.site === "Canvas" ? canvasRows(entries, title, possible) : moodleRows(entries),
  );
}

type Graded = Student & { mark: string };

function canvasRows(entries: Graded[], title: string, possible: number): string[][] {
  return [
    ["Student", "ID", "Section", title.replace(/[,;"]/g, " ")],
    ["Points Possible", "", "", `${possible}`],
    ...entries.map(({ name, id, mark }) => [name, id, "", mark]),
  ];
}

function moodleRows(entries: Graded[]): string[][] {
  return [
    ["Identifier", "Full name", "Grade", "Last modified (grade)"],
    ...entries.map(({ name, id, mark }) => [`Participant ${id}`, name, mark, ""]),
  ];
}
