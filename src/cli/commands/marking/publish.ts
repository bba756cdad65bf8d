// How `rps check` and `rps marks` give out a class's marks.

import { parse } from "node:path";
import type { Marks } from "../../../check/mark.ts";
import { type Entry, needsAnotherLook } from "../../../check/saved/entry.ts";
import type { Terms } from "../../../check/saved/format.ts";
import { worthIn } from "../../../check/tally.ts";
import type { Submission } from "../../../programs/program.ts";
import { type MarksFiles, marksWriter } from "../../io/marks-files.ts";
import { warn, write, writeJson } from "../../io/output.ts";
import { marksText } from "../../reports/marks/text.ts";

export interface ReportOptions extends MarksFiles {
  json?: boolean;
}

/** Takes marks in the order of the class. Those that are not yet made are holes. */
export type Publish = (programs: (Marks | undefined)[]) => void;

/** Checks now that the files could be written, and returns how to print and write the marks. */
export function publisher(people: Submission[], terms: Terms, options: ReportOptions): Publish {
  const { title, seed } = terms;
  const worth = worthIn(terms);
  const writeFiles = marksWriter(people, options, worth, parse(title).name);
  return (programs) => {
    const marked = programs.filter((marks) => marks !== undefined);
    if (options.json) writeJson({ game: title, seed, programs: marked.map(withoutWholeRuns) });
    else write(marksText(marked, worth, options.outOf));
    writeFiles(programs);
  };
}

/** Whole runs are for the page, and would be most of the JSON. */
function withoutWholeRuns({ sample, ...marks }: Marks): Marks {
  return { ...marks, checks: marks.checks.map(({ exchange, ...check }) => check) };
}

export function warnOfUnfinished(entries: Entry[], terms: Terms): void {
  const unmarked = entries.filter(({ evidence }) => !evidence).length;
  if (unmarked > 0) {
    warn(`${unmarked} of ${entries.length} are not marked yet. Run the same \`rps check\` again.`);
  }
  const flagged = entries.filter((entry) => needsAnotherLook(entry, terms));
  const names = flagged.map(({ attempt }) => attempt.program).join(", ");
  if (names)
    warn(
      `your marks and comment still count, but came before a change, and need another look: ${names}`,
    );
}
