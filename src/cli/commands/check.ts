import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Assignment, parseWords } from "../../check/assignment/assignment.ts";
import { wordsIn } from "../../check/assignment/file.ts";
import { OURS } from "../../check/assignment/ours/index.ts";
import { CHECK_NAMES, type CheckName } from "../../check/assignment/points.ts";
import { checksAsked, DEFAULT_SEED, markSubmission } from "../../check/mark.ts";
import { Vocabulary } from "../../check/reading/vocabulary.ts";
import { worthUnder } from "../../check/tally.ts";
import { tidy } from "../../core/answers.ts";
import { Refusal } from "../../core/refusal.ts";
import { isArchive } from "../../programs/downloads/archive.ts";
import { isFolder } from "../../programs/folders.ts";
import { expand } from "../../programs/patterns.ts";
import type { Submission } from "../../programs/program.ts";
import { languageOf } from "../../programs/sources.ts";
import { findSubmissions, submissionNamed, withoutLink } from "../../programs/submissions.ts";
import { replaceKeepingCopy } from "../io/kept-copies.ts";
import { warn } from "../io/output.ts";
import { Store } from "../io/saved/store.ts";
import { checkReplaceable, readText } from "../io/whole-files.ts";
import { GRADESCOPE, gradescopeRefusal } from "../reports/marks/feedback.ts";
import { confine } from "./marking/confine.ts";
import { markAll } from "./marking/mark-all.ts";
import { publisher, type ReportOptions } from "./marking/publish.ts";
import { requireRunning } from "./marking/require-running.ts";
import { markAndSave, type Plan, playsAny } from "./marking/saving.ts";

interface CheckOptions extends ReportOptions {
  save?: string;
  wording?: string;
  code?: boolean;
  only?: string[];
  jobs?: number;
  seed?: number;
  python?: string;
  unconfined?: boolean;
}

export async function check(game: string, names: string[], options: CheckOptions): Promise<void> {
  const { gradescope } = options;
  if (gradescope !== undefined) checkReplaceable(gradescope, GRADESCOPE);
  await markAndReport(game, names, options).catch((error) => {
    if (gradescope !== undefined && error instanceof Refusal) {
      replaceKeepingCopy(gradescope, gradescopeRefusal(error.message), []);
    }
    throw error;
  });
}

async function markAndReport(game: string, names: string[], options: CheckOptions): Promise<void> {
  const store = options.save === undefined ? undefined : new Store(options.save);
  const savedSeed = store && !store.isUnused ? store.terms().seed : undefined;
  const plan = planFor(game, options.seed ?? savedSeed ?? DEFAULT_SEED, options);
  const submissions = await submissionsNamed(names, options);
  if (playsAny(plan)) confine(submissions, options, store?.hasOthersThan(submissions));
  const programs = store
    ? await markAndSave(store, submissions, plan, options)
    : await markOnce(submissions, plan, options);
  const checks = programs.flatMap((marks) => marks?.checks ?? []);
  if (checks.some(({ status }) => status !== "pass")) process.exitCode = 1;
}

async function markOnce(submissions: Submission[], plan: Plan, options: CheckOptions) {
  const { terms, marking } = plan;
  if (playsAny(plan)) await requireRunning(submissions, options.python);
  const publish = publisher(submissions, terms, options);
  return markAll(submissions, (each) => markSubmission(each, marking), publish, options.jobs);
}

function planFor(game: string, seed: number, options: CheckOptions): Plan {
  const { python, wording } = options;
  const assignment = assignmentNamed(game, wording);
  const checks = chosenChecks(assignment, options);
  const vocabulary =
    assignment?.vocabulary ??
    new Vocabulary(wordsIn(wording ? parseWords(wording, readText(wording)) : []));
  const worth = worthUnder(assignment);
  const terms = {
    title: OURS.has(tidy(game)) || !assignment ? tidy(game) : game,
    assignment: assignment && (OURS.get(tidy(game)) ?? readText(game)),
    wording: wording && readText(wording),
    seed,
    unconfined: options.unconfined,
    checks: checks.map((name) => ({ name, worth: worth(name) })),
  };
  return { terms, marking: { assignment, vocabulary, seed, checks, python } };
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
async function submissionsNamed(names: string[], { gradescope, feedback, save }: CheckOptions) {
  if (gradescope !== undefined) {
    const paths = names.flatMap(expand);
    if (paths.length === 1) return [await submissionNamed(`${paths[0]}`)];
    throw new Refusal(`--gradescope takes one program or folder, and there are ${paths.length}`);
  }
  const onSkip = (path: string) => warn(`skipped '${path}', which is not a program`);
  const submissions: Submission[] = [];
  for (const name of names) submissions.push(...(await findSubmissions(name, onSkip)));
  // An earlier run may have left its feedback or its saved marking among the submissions.
  const isFeedback = (each: Submission) =>
    "noProgram" in each && resolve(each.name) === resolve(feedback ?? "");
  const isSavedMarking = (each: Submission) => save && resolve(each.name) === resolve(save);
  const work = submissions.filter(
    (each) => !(feedback && isFeedback(each)) && !isSavedMarking(each),
  );
  return work.length > 1 ? work.map(withoutLink) : work;
}
