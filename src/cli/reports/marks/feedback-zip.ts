// Every student's feedback in one zip, under the names by which a course site hands it out.

import { strToU8, zipSync } from "fflate";
import type { Marks } from "../../../check/mark.ts";
import type { Worth } from "../../../check/tally.ts";
import type { Student } from "../../../programs/program.ts";
import { feedbackNames, feedbackText } from "./feedback.ts";
import { participantsFor, type Worksheet } from "./moodle.ts";
import type { SiteSettings } from "./sheets.ts";

/** A fixed date, so that the same feedback always makes the same zip. */
const FILE_DATE = new Date(2000, 0, 1);
const MAX_NAME = 60;

/** Leaves out those to whom the site could not hand a file. */
export function zipOfFeedback(programs: Marks[], worth: Worth, site: SiteSettings) {
  const plainNames = feedbackNames(
    programs.map(({ program, student }) => ({ name: program, student })),
  );
  const files: Record<string, Uint8Array> = {};
  const leftOut: Marks[] = [];
  for (const [i, marks] of programs.entries()) {
    const plainName = `${plainNames[i]}`.replace(/\.txt$/, " feedback.txt");
    const names = namesForSite(marks.student, site.worksheet) ?? [plainName];
    if (names.length === 0) leftOut.push(marks);
    for (const name of names) files[name] = strToU8(feedbackText(marks, worth, site.outOf));
  }
  return { zip: zipSync(files, { mtime: FILE_DATE }), leftOut };
}

function namesForSite(student: Student | undefined, worksheet: Worksheet | undefined) {
  if (student?.site === "Canvas") return canvasNames(student);
  if (student?.site !== "Moodle") return undefined;
  return participantsFor(student, worksheet).map(
    ({ name, id }) => `${lettersOf(name)}_${id}_assignsubmission_file_feedback.txt`,
  );
}

/** Canvas takes a comment only in reply to a file that the student handed in. */
function canvasNames({ name, id, attachment }: Student): string[] {
  if (attachment === undefined) return [];
  const owner = id.startsWith("anon_") ? id : `${lettersOf(name)}_${id}`;
  return [`${owner}_${attachment}_feedback.txt`];
}

/** Both sites split a file's name at "_", and would take a number in it for an ID. */
function lettersOf(name: string): string {
  const words = name.match(/[\p{L}\p{M}]+/gu) ?? ["student"];
  return [...words.join(" ")].slice(0, MAX_NAME).join("");
}
