import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parse, resolve } from "node:path";
import { Assignment, parseWords } from "../../check/assignment/assignment.ts";
import { wordsIn } from "../../check/assignment/file.ts";
import { OURS } from "../../check/assignment/ours/index.ts";
import { CHECK_NAMES, type CheckName } from "../../check/assignment/points.ts";
import { checksAsked, DEFAULT_SEED, type Marks, markSubmission } from "../../check/mark.ts";
import { Vocabulary } from "../../check/reading/vocabulary.ts";
import { worthUnder } from "../../check/tally.ts";
import { tidy } from "../../core/answers.ts";
import { Refusal } from "../../core/refusal.ts";
import { isArchive } from "../../programs/downloads/archive.ts";
import { isFolder } from "../../programs/folders.ts";
import { expand } from "../../programs/patterns.ts";
import type { Submission } from "../../programs/program.ts";
import { languageOf } from "../../programs/sources.ts";
import { findSubmissions, requireTools, submissionNamed } from "../../programs/submissions.ts";
import { onInterrupt } from "../io/interrupts.ts";
import { type MarksFiles, marksWriter } from "../io/marks-files.ts";
import { warn, write, writeJson } from "../io/output.ts";
import { progressBar } from "../io/progress.ts";
import { outputFile, readText } from "../io/whole-files.ts";
import { GRADESCOPE, gradescopeRefusal } from "../reports/marks/feedback.ts";
import { marksText } from "../reports/marks/text.ts";

interface CheckOptions extends MarksFiles {
  wording?: string;
  code?: boolean;
  only?: string[];
  jobs?: number;
  seed?: number;
  python?: string;
  json?: boolean;
}

export async function check(game: string, names: string[], options: CheckOptions): Promise<void> {
  const writeResults = outputFile(options.gradescope, GRADESCOPE);
  await markAndReport(game, names, options).catch((error) => {
    writeResults?.(gradescopeRefusal(error.message));
    throw error;
  });
}

async function markAndReport(game: string, names: string[], options: CheckOptions): Promise<void> {
  const assignment = assignmentNamed(game, options.wording);
  const checks = chosenChecks(assignment, options);
  const submissions = await submissionsNamed(names, options);
  const { python, seed = DEFAULT_SEED, wording } = options;
  const vocabulary =
    assignment?.vocabulary ??
    new Vocabulary(wordsIn(wording ? parseWords(wording, readText(wording)) : []));
  if (checks.some((name) => name !== "code")) requireTools(submissions, python);
  const worth = worthUnder(assignment);
  const title = OURS.has(tidy(game)) || !assignment ? tidy(game) : game;
  const writeFiles = marksWriter(submissions, options, worth, parse(title).name);

  function publish(programs: (Marks | undefined)[]): void {
    const marked = programs.filter((marks) => marks !== undefined);
    if (options.json) writeJson({ game: title, seed, programs: marked });
    else write(marksText(marked, worth));
    writeFiles(programs);
    const statuses = marked.flatMap((marks) => marks.checks.map(({ status }) => status));
    if (statuses.some((status) => status !== "pass")) process.exitCode = 1;
  }
  const mark = (each: Submission) =>
    markSubmission(each, { assignment, vocabulary, seed, checks, python });
  await markAll(submissions, mark, options.jobs ?? availableParallelism(), publish);
}

/** One of ours, a file, or none for `any`. */
function assignmentNamed(name: string, wording: string | undefined): Assignment | undefined {
  if (tidy(name) === "any") return undefined;
  const assignment = Assignment.ours(name) ?? assignmentFile(name);
  return wording === undefined ? assignment : assignment.reworded(wording, readText(wording));
}

function assignmentFile(path: string): Assignment {
  if (!existsSync(path)) {
    const choices = [...OURS.keys(), "any", "an assignment file"].join(", ");
    throw new Refusal(`there is no game or file '${path}'. Use one of: ${choices}.`);
  }
  if (isFolder(path) || languageOf(path) || isArchive(path)) {
    throw new Refusal(`'${path}' is not an assignment. That comes first: rps check any '${path}'`);
  }
  return Assignment.parse(path, readText(path));
}

function chosenChecks(assignment: Assignment | undefined, options: CheckOptions): CheckName[] {
  const only = options.only?.flatMap((list) => list.split(",")).map(tidy);
  const asked = checksAsked(assignment, options.code || only?.includes("code"));
  if (!only && assignment?.points.has("code") && !options.code) {
    warn("the assignment gives points for code, which are left out without --code");
  }
  const wanted = only ?? asked;
  const stranger = wanted.find((name) => !CHECK_NAMES.some((known) => known === name));
  if (stranger !== undefined) {
    throw new Refusal(`unknown check '${stranger}'. Checks: ${CHECK_NAMES.join(", ")}.`);
  }
  const chosen = asked.filter((name) => wanted.includes(name));
  if (chosen.length > 0) return chosen;
  throw new Refusal(`'${wanted[0]}' is not asked for here. Checks: ${asked.join(", ")}.`);
}

/** Gradescope hands over one student's work, whatever is in it. */
async function submissionsNamed(names: string[], { gradescope, feedback }: CheckOptions) {
  if (gradescope !== undefined) {
    const paths = names.flatMap(expand);
    if (paths.length === 1) return [await submissionNamed(`${paths[0]}`)];
    throw new Refusal(`--gradescope takes one program or folder, and there are ${paths.length}`);
  }
  const onSkip = (path: string) => warn(`skipped '${path}', which is not a program`);
  const submissions: Submission[] = [];
  for (const name of names) submissions.push(...(await findSubmissions(name, onSkip)));
  // An earlier run may have left its feedback among the submissions.
  const isFeedback = (each: Submission) =>
    "noProgram" in each && resolve(each.name) === resolve(feedback ?? "");
  return submissions.filter((each) => !feedback || !isFeedback(each));
}

/** However it ends, the marks so far are published. Those that are not yet made are holes. */
async function markAll(
  submissions: Submission[],
  mark: (submission: Submission) => Promise<Marks>,
  jobs: number,
  publish: (programs: (Marks | undefined)[]) => void,
): Promise<void> {
  const bar = progressBar(submissions.length, "programs");
  const programs: Marks[] = [];
  let isPublished = false;
  function finish(): void {
    const { length } = programs.flat();
    if (isPublished || length === 0) return;
    isPublished = true;
    if (length < submissions.length) warn(`stopped with ${length} of ${submissions.length} marked`);
    publish(programs);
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
