// Marks one submission: finds its program, and makes the checks that its assignment asks for.

import { Refusal } from "../core/refusal.ts";
import { withoutTempPaths } from "../programs/copy.ts";
import type { Student, Submission } from "../programs/program.ts";
import type { Assignment } from "./assignment/assignment.ts";
import { CHECK_NAMES, type CheckName } from "./assignment/points.ts";
import { type Check, checkOf } from "./decide.ts";
import type { PlayedName } from "./judging/checks.ts";
import { finding } from "./judging/finding.ts";
import { asksForInput, asksForScore } from "./judging/scenarios.ts";
import { type Marked, notPlayed, playChecks, type Task } from "./play.ts";
import { openProgram } from "./running/open.ts";

export const DEFAULT_SEED = 1;

export interface Marks extends Marked {
  program: string;
  student?: Student | undefined;
  /** The teacher's own words to the student. */
  comment?: string | undefined;
}

export interface Marking extends Task {
  checks: CheckName[];
  python: string | undefined;
}

/** The checks that hold for every version, and those that an assignment adds. */
export function checksAsked(assignment: Assignment | undefined, withCode = false): CheckName[] {
  if (withCode && !assignment?.codeRules.length) {
    const advice =
      "State them in an assignment file, in lines such as 'function-lines = 20' and 'must-use = while, constant'.";
    throw new Refusal(`--code needs rules for the code, and there are none. ${advice}`);
  }
  if (!assignment) return ["runs", "results", "random"];
  const isAsked: Partial<Record<CheckName, boolean>> = {
    wording: assignment.hasExactWords,
    input: asksForInput(assignment),
    score: asksForScore(assignment),
    code: withCode,
  };
  return CHECK_NAMES.filter((name) => isAsked[name] ?? true);
}

export async function markSubmission(submission: Submission, marking: Marking): Promise<Marks> {
  const names = marking.checks.filter((name): name is PlayedName => name !== "code");
  // One student's unreadable file must not cost the class its marks.
  const unmarked = (name: CheckName, { message }: Error) =>
    checkOf(
      name,
      finding("cannot-run", { cause: `It could not be marked: ${withoutTempPaths(message)}` }),
    );
  const { found, checks, sample } = await played(submission, marking, names).catch((error) =>
    notPlayed(unmarked("runs", error), names),
  );
  if (marking.checks.includes("code")) {
    checks.push(await codeCheck(submission, marking).catch((error) => unmarked("code", error)));
  }
  return { program: submission.name, student: submission.student, found, checks, sample };
}

async function played(
  submission: Submission,
  marking: Marking,
  names: PlayedName[],
): Promise<Marked> {
  if (names.length === 0) return { found: "", checks: [] };
  const opened = await openProgram(submission, marking);
  if ("cause" in opened) {
    const { isFault, cause, log } = opened;
    return notPlayed(
      checkOf("runs", finding(isFault ? "not-built" : "cannot-run", { cause }), log),
      names,
    );
  }
  const versions: Marked[] = [];
  for (const runner of opened) {
    versions.push(await playChecks(runner, marking, names).finally(() => runner.close()));
    if (versions[0]?.checks.every(({ status }) => status !== "fail")) break;
  }
  const [{ found, checks, sample }] = versions as [Marked];
  const [, ...others] = opened;
  return {
    found,
    sample,
    checks: checks.map((_, i) =>
      acrossVersions(
        versions.map((each) => each.checks[i] as Check),
        others,
      ),
    ),
  };
}

async function codeCheck(submission: Submission, marking: Marking): Promise<Check> {
  // The parsers are large, and no other check needs them.
  const { codeFaults } = await import("./code/index.ts");
  const versions = await codeFaults(submission, marking.assignment?.codeRules ?? [], marking);
  if ("cause" in versions) return checkOf("code", finding("cannot-run", versions));
  const checks = versions.map(({ faults, rulesAsked }) => {
    if (faults.length === 0) return checkOf("code", finding("code-right", { rules: rulesAsked }));
    const isCertain = faults.some((fault) => fault.isCertain);
    return checkOf("code", finding(isCertain ? "code-wrong" : "code-unclear", { faults }));
  });
  return acrossVersions(checks, versions.slice(1));
}

/** Where a student left several versions, a failure stands only if all have it. */
function acrossVersions(checks: Check[], others: { name: string }[]): Check {
  const [first, ...rest] = checks as [Check, ...Check[]];
  const cleared = others[rest.findIndex(({ status }) => status !== "fail")];
  if (first.status !== "fail" || !cleared) return first;
  const doubt = finding("other-version", { name: cleared.name, cause: first.message });
  return { ...checkOf(first.name, doubt, first.transcript), exchange: first.exchange };
}
