// The files that hold marks. Each is checked before any marking, and written after it.

import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Marks } from "../../check/mark.ts";
import { totalOf, type Worth } from "../../check/tally.ts";
import { Refusal } from "../../core/refusal.ts";
import { isArchive } from "../../programs/downloads/archive.ts";
import type { Student } from "../../programs/program.ts";
import { nameOf } from "../reports/marks/columns.ts";
import {
  FEEDBACK,
  FEEDBACK_ZIP,
  feedbackNames,
  feedbackText,
  GRADESCOPE,
  gradescopeResults,
  type Person,
} from "../reports/marks/feedback.ts";
import { zipOfFeedback } from "../reports/marks/feedback-zip.ts";
import {
  checkParticipantsAreKnown,
  parseWorksheet,
  whyWorksheetIsNeeded,
} from "../reports/marks/moodle.ts";
import {
  CSV,
  checkHasGradebook,
  GRADEBOOK,
  gradebookCsv,
  marksCsv,
  type SiteSettings,
} from "../reports/marks/sheets.ts";
import { causeOf } from "./files.ts";
import { replaceKeepingCopy } from "./kept-copies.ts";
import { warn } from "./output.ts";
import { checkReplaceable, readText } from "./whole-files.ts";

export interface SiteOptions {
  /** What full marks are scaled to. */
  outOf?: number | undefined;
  /** The path of Moodle's grading worksheet. */
  worksheet?: string | undefined;
}

export interface MarksFiles extends SiteOptions {
  csv?: string;
  gradebook?: string;
  gradescope?: string;
  feedback?: string;
}

/** Writes one file. The marks are in the order of the people, with holes for those not marked. */
type Output = (programs: (Marks | undefined)[]) => void;

/** Returns how to write the marks. That tries every file, and only then throws for any that failed. */
export function marksWriter(
  people: Person[],
  files: MarksFiles,
  worth: Worth,
  title: string,
): Output {
  const { csv, gradebook, gradescope, feedback, worksheet } = files;
  const paths = [csv, gradebook, gradescope, feedback, worksheet].flatMap((path) =>
    path ? resolve(path) : [],
  );
  if (new Set(paths).size < paths.length) throw new Refusal("each option needs a file of its own");
  const site = siteSettings(files);
  const outputs: Output[] = [];
  if (csv !== undefined) outputs.push(csvOutput(csv, worth, site));
  // Groups are still marked and reported, though nothing can go back to Moodle for them.
  const cause = site.worksheet ? undefined : whyWorksheetIsNeeded(studentsAmong(people));
  const forSite = (path: string, output: () => Output) =>
    cause ? () => warn(`'${path}' is not written: ${cause}`) : output();
  if (gradebook !== undefined)
    outputs.push(forSite(gradebook, () => gradebookOutput(gradebook, people, worth, title, site)));
  if (gradescope !== undefined) outputs.push(gradescopeOutput(gradescope, worth));
  if (feedback !== undefined) {
    if (isArchive(feedback))
      outputs.push(forSite(feedback, () => zipOutput(feedback, people, worth, site)));
    else outputs.push(...folderOutputs(feedback, people, worth, site));
  }
  if (!cause && (gradebook !== undefined || isArchive(feedback ?? ""))) warnOfGroups(people, site);
  return (programs) => {
    const failures: string[] = [];
    for (const output of outputs) {
      try {
        output(programs);
      } catch (error) {
        failures.push((error as Error).message);
      }
    }
    if (failures.length > 0) throw new Error(failures.join("; "));
  };
}

/** The gradebook's text, and those who have no row in it. */
export function gradebookFile(
  programs: Marks[],
  worth: Worth,
  title: string,
  options: SiteOptions,
): { text: string; leftOut: Marks[] } {
  const site = siteSettings(options);
  checkHasGradebook(studentsAmong(programs), site.worksheet);
  return gradebookCsv(programs, worth, title, site);
}

export function feedbackZip(programs: Marks[], worth: Worth, options: SiteOptions): Uint8Array {
  const site = siteSettings(options);
  checkParticipantsAreKnown(studentsAmong(programs), site.worksheet);
  return zipOfFeedback(programs, worth, site).zip;
}

function siteSettings({ outOf, worksheet: path }: SiteOptions): SiteSettings {
  const worksheet = path === undefined ? undefined : parseWorksheet(path, readText(path));
  const maximum = worksheet?.maximum;
  if (outOf !== undefined && maximum !== undefined && outOf > maximum) {
    throw new Refusal(
      `--out-of is ${outOf}, but Moodle would skip any mark above ${maximum}, the maximum in '${path}'`,
    );
  }
  return { outOf: outOf ?? maximum, worksheet };
}

/** A group with a name such as "The Owls" looks just like a student in Moodle's download. */
function warnOfGroups(people: Person[], { worksheet }: SiteSettings): void {
  if (worksheet || !people.some(({ student }) => student?.site === "Moodle")) return;
  warn("if this work was handed in by groups, add --worksheet, or it may go to the wrong students");
}

function csvOutput(path: string, worth: Worth, { outOf }: SiteSettings): Output {
  checkReplaceable(path, CSV);
  return (programs) => writeMarks(path, marksCsv(marked(programs), worth, outOf), programs);
}

function gradebookOutput(
  path: string,
  people: Person[],
  worth: Worth,
  title: string,
  site: SiteSettings,
): Output {
  checkHasGradebook(studentsAmong(people), site.worksheet);
  checkReplaceable(path, GRADEBOOK);
  return (programs) => {
    const { text, leftOut } = gradebookCsv(marked(programs), worth, title, site);
    writeMarks(path, text, programs, leftOut);
    for (const marks of leftOut) {
      const isUndecided = totalOf(marks, worth).doubtful > 0;
      const reason = isUndecided ? "a check is unknown" : whyUnplaced(marks);
      warn(`${nameOf(marks)} is left out of '${path}', as ${reason}`);
    }
  };
}

function gradescopeOutput(path: string, worth: Worth): Output {
  checkReplaceable(path, GRADESCOPE);
  return (programs) => {
    const [marks] = marked(programs);
    if (marks) writeMarks(path, gradescopeResults(marks, worth), [marks]);
  };
}

function zipOutput(path: string, people: Person[], worth: Worth, site: SiteSettings): Output {
  checkParticipantsAreKnown(studentsAmong(people), site.worksheet);
  checkReplaceable(path, FEEDBACK_ZIP);
  return (programs) => {
    const { zip, leftOut } = zipOfFeedback(marked(programs), worth, site);
    writeMarks(path, zip, programs, leftOut);
    for (const marks of leftOut)
      warn(`${nameOf(marks)} is left out of '${path}', as ${whyUnplaced(marks)}`);
  };
}

function folderOutputs(
  folder: string,
  people: Person[],
  worth: Worth,
  site: SiteSettings,
): Output[] {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new Refusal(`cannot make the folder '${folder}': ${causeOf(error)}`);
  }
  return feedbackNames(people).map((name, i) => {
    const path = join(folder, name);
    checkReplaceable(path, FEEDBACK);
    return (programs) => {
      const marks = programs[i];
      if (marks) writeMarks(path, feedbackText(marks, worth, site.outOf), [marks]);
    };
  });
}

function writeMarks(
  path: string,
  data: string | Uint8Array,
  programs: (Marks | undefined)[],
  leftOut: Marks[] = [],
): void {
  const held = marked(programs).filter((marks) => !leftOut.includes(marks));
  replaceKeepingCopy(path, data, held.map(nameOf));
}

function whyUnplaced({ student }: Marks): string {
  if (!student) return "it is not named as the site names its files";
  if (student.site === "Canvas") return "Canvas takes feedback only on a file that was handed in";
  return "the worksheet has no such participant or group";
}

function marked(programs: (Marks | undefined)[]): Marks[] {
  return programs.filter((marks) => marks !== undefined);
}

function studentsAmong(people: Pick<Person, "student">[]): Student[] {
  return people.flatMap(({ student }) => student ?? []);
}
