import { Assignment } from "../../check/assignment/assignment.ts";
import { draft, refuseAnswer } from "../../check/drafting/draft.ts";
import { openProgram } from "../../check/running/open.ts";
import { requireTools, submissionNamed } from "../../programs/submissions.ts";
import { write } from "../io/output.ts";
import { type FileKind, outputFile } from "../io/whole-files.ts";

/** An earlier assignment may have the teacher's edits, so only an empty file is replaced. */
const EMPTY: FileKind = { name: "empty", opening: /^$/ };

/** Writes one of our assignments, or the one that a teacher's answer defines. */
export async function assignment(
  name: string,
  options: { out?: string; python?: string },
): Promise<void> {
  const save = outputFile(options.out, EMPTY) ?? write;
  save(`${Assignment.ours(name) ?? (await drafted(name, options.python))}`);
}

async function drafted(name: string, python: string | undefined): Promise<Assignment> {
  const answer = await submissionNamed(name);
  requireTools([answer], python);
  const program = await openProgram(answer, { python });
  if ("cause" in program) refuseAnswer({ message: program.cause, transcript: program.log });
  const [game] = program;
  return draft(game).finally(() => game.close());
}
