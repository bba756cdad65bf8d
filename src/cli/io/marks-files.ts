// The files that `rps check` writes. Each is checked before any marking, and written after it.

import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Marks } from "../../check/mark.ts";
import type { Worth } from "../../check/tally.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Submission } from "../../programs/program.ts";
import {
  FEEDBACK,
  feedbackNames,
  feedbackText,
  GRADESCOPE,
  gradescopeResults,
} from "../reports/marks/feedback.ts";
import {
  CSV,
  checkHasGradebook,
  GRADEBOOK,
  gradebookCsv,
  marksCsv,
} from "../reports/marks/sheets.ts";
import { causeOf } from "./files.ts";
import { warn } from "./output.ts";
import { outputFile, readText } from "./whole-files.ts";

export interface MarksFiles {
  csv?: string;
  gradebook?: string;
  gradescope?: string;
  feedback?: string;
}

/** Returns how to write the marks, which come in the order of the submissions. */
export function marksWriter(
  submissions: Submission[],
  files: MarksFiles,
  worth: Worth,
  title: string,
) {
  const { csv, gradebook, gradescope, feedback } = files;
  const paths = [csv, gradebook, gradescope, feedback].flatMap((path) =>
    path ? resolve(path) : [],
  );
  if (new Set(paths).size < paths.length) throw new Refusal("each option needs a file of its own");
  if (gradebook !== undefined) checkHasGradebook(submissions);
  const writeCsv = outputFile(csv, CSV);
  const writeGradebook = outputFile(gradebook, GRADEBOOK);
  const writeResults = outputFile(gradescope, GRADESCOPE);
  const writeFeedback = feedback === undefined ? [] : feedbackFiles(feedback, submissions);

  return (programs: (Marks | undefined)[]) => {
    const marked = programs.filter((marks) => marks !== undefined);
    const isPartial = marked.length < submissions.length;
    const sheets = [
      [csv, writeCsv, marksCsv(marked, worth)],
      [gradebook, writeGradebook, gradebookCsv(marked, worth, title)],
    ] as const;
    for (const [path, write, text] of sheets) {
      if (path && isPartial && hasMoreRows(path, text))
        warn(`kept '${path}', which has more marks`);
      else write?.(text);
    }
    writeResults?.(gradescopeResults(marked[0] as Marks, worth));
    for (const [i, marks] of programs.entries()) {
      if (marks) writeFeedback[i]?.(feedbackText(marks, worth));
    }
  };
}

function hasMoreRows(path: string, text: string): boolean {
  return existsSync(path) && readText(path).split("\n").length > text.split("\n").length;
}

function feedbackFiles(folder: string, submissions: Submission[]) {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new Refusal(`cannot make the folder '${folder}': ${causeOf(error)}`);
  }
  return feedbackNames(submissions).map((name) => outputFile(join(folder, name), FEEDBACK));
}
