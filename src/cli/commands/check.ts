import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { CHECK_NAMES, type CheckName, type Marking, type Marks, mark } from "../../check/mark.ts";
import { defaultWording } from "../../check/reading/default-wordings.ts";
import { Wording } from "../../check/reading/wording.ts";
import { languageOf } from "../../check/running/languages.ts";
import { loadPty } from "../../check/running/screen.ts";
import { findSubmissions, type Submission } from "../../check/running/submissions.ts";
import { tidy } from "../../core/answers.ts";
import { Refusal } from "../../core/refusal.ts";
import type { ListedGame } from "../../games/index.ts";
import { scratchFolder } from "../../programs/reaper.ts";
import { outputFile, readText } from "../io/files.ts";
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

export function printWording(game: ListedGame): void {
  write(defaultWording(game.name));
}

export async function check(
  game: ListedGame,
  names: string[],
  options: CheckOptions,
): Promise<void> {
  const { wording: file, csv, gradescope, python } = options;
  const checks = chosenChecks(options.only);
  const wording = new Wording(game.name, file, file === undefined ? "" : readText(file));
  const submissions = names.flatMap((name) => findSubmissions(name, warnOfSkipped));
  // A missing compiler is the teacher's to mend, and must not become a student's mark.
  const sources = submissions.flatMap((submission) =>
    "sources" in submission ? submission.sources : [],
  );
  for (const language of new Set(sources.map(languageOf))) language?.(python);
  if (gradescope !== undefined && submissions.length > 1) {
    throw new Refusal(`--gradescope takes one program, and there are ${submissions.length}`);
  }
  if (csv && gradescope && resolve(csv) === resolve(gradescope)) {
    throw new Refusal("--csv and --gradescope need a file each");
  }
  const writeCsv = outputFile(csv, CSV);
  const writeResults = outputFile(gradescope, GRADESCOPE);

  const marking = { game, wording, checks, python, pty: await loadPty(), scratch: scratchFolder() };
  const programs = await markAll(submissions, marking, options.jobs ?? availableParallelism());
  if (options.json) writeJson({ game: game.name, programs });
  else write(marksText(programs));
  writeCsv?.(marksCsv(programs));
  writeResults?.(gradescopeResults(programs[0] as Marks));
  const allPass = programs.every((marks) => marks.checks.every(({ status }) => status === "pass"));
  if (!allPass) process.exitCode = 1;
}

function chosenChecks(only: string[] = CHECK_NAMES): CheckName[] {
  const wanted = only.flatMap((list) => list.split(",")).map(tidy);
  const stranger = wanted.find((name) => !CHECK_NAMES.some((known) => known === name));
  if (stranger === undefined) return CHECK_NAMES.filter((name) => wanted.includes(name));
  throw new Refusal(`unknown check '${stranger}'. Checks: ${CHECK_NAMES.join(", ")}.`);
}

function warnOfSkipped(path: string): void {
  warn(`skipped '${path}', which is not a program`);
}

async function markAll(
  submissions: Submission[],
  marking: Marking,
  jobs: number,
): Promise<Marks[]> {
  const bar = progressBar(submissions.length, "programs");
  const programs: Marks[] = [];
  const queue = submissions.entries();
  async function job(): Promise<void> {
    for (const [place, submission] of queue) {
      programs[place] = await mark(submission, marking);
      bar.increment();
    }
  }
  await Promise.all(Array.from({ length: jobs }, job)).finally(() => bar.stop());
  return programs;
}
