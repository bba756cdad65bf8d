import { Assignment, parseWords } from "../../check/assignment/assignment.ts";
import { wordsIn } from "../../check/assignment/file.ts";
import { draft, refuseAnswer, uncheckedIn } from "../../check/drafting/draft.ts";
import { DEFAULT_SEED } from "../../check/mark.ts";
import { Vocabulary } from "../../check/reading/vocabulary.ts";
import { openProgram } from "../../check/running/open.ts";
import { submissionNamed } from "../../programs/submissions.ts";
import { warn, write } from "../io/output.ts";
import { type FileKind, outputFile, readText } from "../io/whole-files.ts";
import { confine } from "./marking/confine.ts";
import { requireRunning } from "./marking/require-running.ts";

interface AssignmentOptions {
  out?: string;
  wording?: string;
  python?: string;
  unconfined?: boolean;
}

/** An earlier assignment may have the teacher's edits, so only an empty file is replaced. */
const EMPTY: FileKind = { name: "empty", opening: /^$/ };

/** Writes one of our assignments, or the one that a teacher's answer defines. */
export async function assignment(name: string, options: AssignmentOptions): Promise<void> {
  const save = outputFile(options.out, EMPTY) ?? write;
  save(`${Assignment.ours(name) ?? (await drafted(name, options))}`);
  if (options.out !== undefined) warn(`wrote '${options.out}'. Read it before you mark with it.`);
}

async function drafted(name: string, options: AssignmentOptions): Promise<Assignment> {
  const { python, wording } = options;
  const words = wording === undefined ? [] : parseWords(wording, readText(wording));
  const task = {
    assignment: undefined,
    vocabulary: new Vocabulary(wordsIn(words)),
    seed: DEFAULT_SEED,
  };
  const answer = await submissionNamed(name);
  confine([answer], options);
  await requireRunning([answer], python);
  const opened = await openProgram(answer, { python });
  if ("cause" in opened) refuseAnswer({ message: opened.cause, transcript: opened.log });
  const [runner] = opened;
  const assignment = await draft(runner, task, words).finally(() => runner.close());
  for (const part of uncheckedIn(assignment)) warn(`not checked: ${part}`);
  return assignment;
}
