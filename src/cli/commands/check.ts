import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { Assignment } from "../../check/assignment/assignment.ts";
import { OURS } from "../../check/assignment/ours/index.ts";
import { CHECK_NAMES, type CheckName } from "../../check/assignment/points.ts";
import { checksAsked, type Marks, markSubmission } from "../../check/mark.ts";
import { tidy } from "../../core/answers.ts";
import { Refusal } from "../../core/refusal.ts";
import { isFolder } from "../../programs/folders.ts";
import type { Submission } from "../../programs/program.ts";
import { languageOf } from "../../programs/sources.ts";
import { findSubmissions, requireTools } from "../../programs/submissions.ts";
import { outputFile, readText } from "../io/files.ts";
import { onInterrupt } from "../io/interrupts.ts";
import { warn, write, writeJson } from "../io/output.ts";
import { progressBar } from "../io/progress.ts";
import { CSV, GRADESCOPE, gradescopeResults, marksCsv, marksText } from "../reports/marks.ts";

interface CheckOptions {
  wording?: string;
  only?: string[];
  jobs?: number;
  python?: string;
  json?: boolean;
  csv?: string;
  gradescope?: string;
}

export async function check(game: string, names: string[], options: CheckOptions): Promise<void> {
  const { csv, gradescope, python } = options;
  const assignment = assignmentNamed(game, options.wording);
  const checks = chosenChecks(checksAsked(assignment), options.only);
  const submissions = names.flatMap((name) => findSubmissions(name, warnOfSkipped));
  requireTools(submissions, python);
  if (gradescope !== undefined && submissions.length > 1) {
    throw new Refusal(`--gradescope takes one program, and there are ${submissions.length}`);
  }
  if (csv && gradescope && resolve(csv) === resolve(gradescope)) {
    throw new Refusal("--csv and --gradescope need a file each");
  }
  const writeCsv = outputFile(csv, CSV);
  const writeResults = outputFile(gradescope, GRADESCOPE);

  function publish(programs: Marks[]): void {
    if (options.json)
      writeJson({ game: OURS.has(tidy(game)) || !assignment ? tidy(game) : game, programs });
    else write(marksText(programs));
    writeCsv?.(marksCsv(programs));
    writeResults?.(gradescopeResults(programs[0] as Marks));
    const allPass = programs.every((marks) =>
      marks.checks.every(({ status }) => status === "pass"),
    );
    if (!allPass) process.exitCode = 1;
  }
  const mark = (submission: Submission) =>
    markSubmission(submission, { assignment, checks, python });
  await markAll(submissions, mark, options.jobs ?? availableParallelism(), publish);
}

/** One of ours, a file, or none for `any`. */
function assignmentNamed(name: string, wording: string | undefined): Assignment | undefined {
  if (tidy(name) === "any") {
    if (wording === undefined) return undefined;
    throw new Refusal("--wording needs a game or an assignment, and 'any' has no words");
  }
  const ours = Assignment.ours(name);
  if (!ours && !existsSync(name)) {
    const choices = [...OURS.keys(), "any", "an assignment file"].join(", ");
    throw new Refusal(`there is no game or file '${name}'. Use one of: ${choices}.`);
  }
  if (!ours && (isFolder(name) || languageOf(name))) {
    throw new Refusal(`'${name}' is not an assignment. That comes first: rps check any '${name}'`);
  }
  const assignment = ours ?? Assignment.parse(name, readText(name));
  return wording === undefined ? assignment : assignment.reworded(wording, readText(wording));
}

function chosenChecks(asked: CheckName[], only: string[] = asked): CheckName[] {
  const wanted = only.flatMap((list) => list.split(",")).map(tidy);
  const stranger = wanted.find((name) => !CHECK_NAMES.some((known) => known === name));
  if (stranger !== undefined)
    throw new Refusal(`unknown check '${stranger}'. Checks: ${CHECK_NAMES.join(", ")}.`);
  const chosen = asked.filter((name) => wanted.includes(name));
  if (chosen.length > 0) return chosen;
  throw new Refusal(`'${wanted[0]}' is not asked for here. Checks: ${asked.join(", ")}.`);
}

function warnOfSkipped(path: string): void {
  warn(`skipped '${path}', which is not a program`);
}

/** However it ends, the marks so far are published. */
async function markAll(
  submissions: Submission[],
  mark: (submission: Submission) => Promise<Marks>,
  jobs: number,
  publish: (programs: Marks[]) => void,
): Promise<void> {
  const bar = progressBar(submissions.length, "programs");
  // It has holes, for those that are still being marked.
  const programs: Marks[] = [];
  let isPublished = false;
  function finish(): void {
    const marked = programs.flat();
    if (isPublished || marked.length === 0) return;
    isPublished = true;
    if (marked.length < submissions.length)
      warn(`stopped with ${marked.length} of ${submissions.length} marked`);
    publish(marked);
  }
  onInterrupt(finish);
  const queue = submissions.entries();
  async function job(): Promise<void> {
    for (const [place, submission] of queue) {
      programs[place] = await mark(submission);
      bar.increment();
    }
  }
  await Promise.all(Array.from({ length: jobs }, job)).finally(() => bar.stop());
  finish();
}
