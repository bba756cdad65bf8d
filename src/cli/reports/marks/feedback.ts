// Marks for the student: a text file, or Gradescope's results.

import type { Marks } from "../../../check/mark.ts";
import { isUndecided, pointsFor, type Worth } from "../../../check/tally.ts";
import { printableLines } from "../../../core/text.ts";
import type { Student } from "../../../programs/program.ts";
import type { FileKind } from "../../io/whole-files.ts";
import { scaledTotal, told } from "./columns.ts";
import { checkLines, commentLines, explanation } from "./text.ts";

export const FEEDBACK: FileKind = { name: "a student's feedback", opening: /^Feedback for / };
export const GRADESCOPE: FileKind = {
  name: "a Gradescope results file",
  opening: /^\{.*"(tests|score)"\s*:/s,
};

/** A zip begins with its first file's name, and an empty one has 22 bytes. */
export const FEEDBACK_ZIP: FileKind = {
  name: "a zip of feedback",
  opening: /^PK(.{10,400}?feedback\.txt|.{20}$)/s,
};

export interface Person {
  name: string;
  student?: Student | undefined;
}

const UNKNOWN_NOTE =
  "A check that is unknown has no points yet. If you cannot see why, ask your teacher.";

/** What Windows does not allow in a file's name, or as one. */
const UNSAFE = /[^\p{L}\p{M}\p{N} '(),._-]+|^[. ]+|^(?=(con|prn|aux|nul|com\d|lpt\d)\b)/giu;
const MAX_NAME = 60;

/** A name for each that is safe, and its own even where case makes no difference. */
export function feedbackNames(people: Person[]): string[] {
  const taken = new Set<string>();
  return people.map(({ name, student }) => {
    const parts = student ? [name, student.id] : [name.split(/[\\/]/).findLast(Boolean) ?? ""];
    const safe = parts.map((part) => [...part.replace(UNSAFE, "_")].slice(0, MAX_NAME).join(""));
    let stem = safe.join(" ");
    for (let copy = 2; taken.has(stem.toLowerCase()); copy++) stem = `${safe.join(" ")} (${copy})`;
    taken.add(stem.toLowerCase());
    return `${stem}.txt`;
  });
}

export function feedbackText(marks: Marks, worth: Worth, outOf?: number): string {
  const { points, possible, doubtful } = scaledTotal(marks, worth, outOf);
  const mark =
    doubtful > 0
      ? `at least ${points} of ${possible}. Your teacher will decide the ${doubtful} that are unknown.`
      : `${points} of ${possible}`;
  const checks = told(marks.checks).flatMap((check) => ["", ...checkLines(check)]);
  const opening = [`Feedback for ${marks.program}`, `Mark: ${mark}`];
  return printableLines([...opening, ...commentLines(marks), ...checks]);
}

export function gradescopeResults({ checks, comment }: Marks, worth: Worth): string {
  const tests = checks.map((check) => ({
    name: check.name,
    score: pointsFor(check, worth),
    max_score: worth(check.name),
    output: printableLines([`${check.status}:`, ...explanation(check)]),
  }));
  const hasDoubt = checks.some(isUndecided);
  const output = [comment, hasDoubt && UNKNOWN_NOTE].filter(Boolean).join("\n\n");
  return resultsFile({ ...(output && { output }), tests });
}

/** For work that could not be marked at all. With no file, Gradescope shows a broken grader. */
export function gradescopeRefusal(message: string): string {
  return resultsFile({ score: 0, output: printableLines([`Nothing was marked: ${message}`]) });
}

function resultsFile(results: object): string {
  // Gradescope would show the top-level output as HTML, and it may quote a student's file name.
  const formats = { output_format: "text", test_output_format: "text" };
  return `${JSON.stringify({ ...results, ...formats }, null, 2)}\n`;
}
