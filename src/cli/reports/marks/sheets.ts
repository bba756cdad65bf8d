// Marks as CSV: for a spreadsheet, and for a course site to import.

import type { Marks } from "../../../check/mark.ts";
import type { Worth } from "../../../check/tally.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { Student } from "../../../programs/program.ts";
import type { FileKind } from "../../io/whole-files.ts";
import { csv } from "../csv.ts";
import {
  type Column,
  markOf,
  marksColumns,
  moreColumns,
  notable,
  noteOf,
  rowsOf,
  scaledTotal,
} from "./columns.ts";
import { checkParticipantsAreKnown, participantsFor, type Worksheet } from "./moodle.ts";

/** What the teacher said about the course site's own column of marks. */
export interface SiteSettings {
  outOf: number | undefined;
  worksheet: Worksheet | undefined;
}

/** What stands between two titles, with any delimiter and quotes that a spreadsheet may save. */
const GAP = String.raw`["' ]*[,;\t|]["' ]*`;
/** Canvas's own export has an ID in each assignment's title, as in "Lab 1 (7)". */
const CANVAS_TITLES = String.raw`Student${GAP}ID${GAP}Section${GAP}(?!.*\(\d+\))`;
const MOODLE_TITLES = `Identifier${GAP}Full name${GAP}Grade${GAP}Last modified`;

export const CSV: FileKind = { name: "a table of marks", opening: headerRow(`program${GAP}`) };

/** Only ours: a site's own export holds other marks. */
export const GRADEBOOK: FileKind = {
  name: "a gradebook file of ours",
  opening: headerRow(`${CANVAS_TITLES}|${MOODLE_TITLES}`),
};

/** A teacher may have put a few rows above it, or an empty column before it. */
function headerRow(titles: string): RegExp {
  return new RegExp(String.raw`^(.+[\r\n]+){0,5}["' ,;\t]*(${titles})`, "i");
}

export function marksCsv(programs: Marks[], worth: Worth, outOf: number | undefined): string {
  const notes: Column = ["notes", (marks) => notable(marks).map(noteOf).join(" ")];
  const columns = [...marksColumns(programs[0]), notes, ...moreColumns(programs, worth, outOf)];
  return csv(rowsOf(programs, columns));
}

export function checkHasGradebook(students: Student[], worksheet: Worksheet | undefined): void {
  const sites = [...new Set(students.map(({ site }) => site))].join(" and ");
  if (sites !== "Canvas" && sites !== "Moodle") {
    const found = sites === "" ? "a download of no known site" : `from ${sites}`;
    throw new Refusal(
      `--gradebook needs a download from Canvas or Moodle, and this is ${found}. Use --csv.`,
    );
  }
  if (students.some(({ id }) => id.startsWith("anon_"))) {
    throw new Refusal(
      "--gradebook needs students' IDs, and this download is anonymous. Use --csv.",
    );
  }
  checkParticipantsAreKnown(students, worksheet);
}

/**
 * Leaves out those who have no mark yet, as a blank would clear the mark that Canvas has, and those
 * whom the site would not know. `title` heads the column that Canvas matches with an assignment.
 */
export function gradebookCsv(programs: Marks[], worth: Worth, title: string, site: SiteSettings) {
  const entriesOf = (marks: Marks): Entry[] => {
    const mark = markOf(marks, worth, site.outOf);
    if (!marks.student || mark === "") return [];
    return participantsFor(marks.student, site.worksheet).map(({ name, id }) => ({
      name,
      id,
      mark,
    }));
  };
  const entries = programs.flatMap(entriesOf);
  const leftOut = programs.filter((marks) => entriesOf(marks).length === 0);
  const { possible } = scaledTotal(programs[0] as Marks, worth, site.outOf);
  const isMoodle = programs.some(({ student }) => student?.site === "Moodle");
  const rows = isMoodle ? moodleRows(entries) : canvasRows(entries, title, possible);
  return { text: csv(rows), leftOut };
}

interface Entry {
  name: string;
  id: string;
  mark: string;
}

function canvasRows(entries: Entry[], title: string, possible: number): string[][] {
  return [
    ["Student", "ID", "Section", title.replace(/[,;"]/g, " ")],
    ["Points Possible", "", "", `${possible}`],
    ...entries.map(({ name, id, mark }) => [name, id, "", mark]),
  ];
}

function moodleRows(entries: Entry[]): string[][] {
  // Moodle skips a row that is older than its own record, and a blank date is older than any.
  const now = new Date().toISOString().replace(/\.\d+/, "");
  return [
    ["Identifier", "Full name", "Grade", "Last modified (grade)"],
    ...entries.map(({ name, id, mark }) => [`Participant ${id}`, name, mark, now]),
  ];
}
