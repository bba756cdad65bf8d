// Marks one program: plays it, and makes the checks that its assignment asks for.

import type { Submission } from "../programs/program.ts";
import type { Assignment } from "./assignment/assignment.ts";
import { Inquiry } from "./inquiry.ts";
import { type Evidence, fail, type Ruling, unknown } from "./judging/evidence.ts";
import { flow } from "./judging/flow.ts";
import { asksForInput, input } from "./judging/input.ts";
import { random } from "./judging/random.ts";
import { results } from "./judging/results.ts";
import { mishapIn, runs } from "./judging/runs.ts";
import { asksForScore, score } from "./judging/score.ts";
import { wording } from "./judging/wording.ts";
import type { Run } from "./reading/turn.ts";
import { openProgram } from "./running/open.ts";
import type { Startable } from "./running/run.ts";

const CHECKS = { runs, wording, input, results, score, flow, random };

export type CheckName = keyof typeof CHECKS;
export const CHECK_NAMES = Object.keys(CHECKS) as CheckName[];

export interface Marked {
  /** Which game it is, and its keys. Empty if it could not be played. */
  found: string;
  checks: ({ name: CheckName } & Omit<Ruling, "wantsMore">)[];
}

/** The checks that hold for every version, and those that an assignment adds. */
export function checksAsked(assignment: Assignment | undefined): CheckName[] {
  if (!assignment) return ["runs", "results", "random"];
  const isAsked: Partial<Record<CheckName, boolean>> = {
    wording: assignment.hasExactWords,
    input: asksForInput(assignment),
    score: asksForScore(assignment),
  };
  return CHECK_NAMES.filter((name) => isAsked[name] ?? true);
}

export interface Marks extends Marked {
  program: string;
}

export interface Marking {
  assignment: Assignment | undefined;
  checks: CheckName[];
  python: string | undefined;
}

export async function markSubmission(
  submission: Submission,
  { assignment, checks, python }: Marking,
): Promise<Marks> {
  async function openAndMark(): Promise<Marked> {
    const program = await openProgram(submission, { python });
    if (!("cause" in program))
      return mark(program, assignment, checks).finally(() => program.close());
    const ruling = program.isFault ? fail(program.cause) : unknown(program.cause);
    return unplayed({ ...ruling, transcript: program.log }, checks);
  }
  // One student's unreadable file must not cost the class its marks.
  const marked = await openAndMark().catch((error) =>
    unplayed(unknown(`It could not be marked: ${error.message}`), checks),
  );
  return { program: submission.name, ...marked };
}

export async function mark(
  program: Startable,
  assignment: Assignment | undefined,
  names: CheckName[],
): Promise<Marked> {
  const inquiry = await Inquiry.open(program, assignment);
  if (!(inquiry instanceof Inquiry)) return unplayed(whyUnplayed(inquiry), names);
  if (assignment && names.some((name) => /runs|input|wording/.test(name)))
    await inquiry.probe(assignment);

  const evidence = await inquiry.play((soFar) =>
    names.some((name) => CHECKS[name](soFar).wantsMore),
  );
  const checks: Marked["checks"] = [];
  for (const name of names) {
    const ruling = explained(CHECKS[name](evidence), evidence);
    const { status, message, transcript } = program.isHosted
      ? ruling
      : await confirmed(name, ruling, evidence, inquiry);
    checks.push({ name, status, message, transcript });
  }
  return { found: inquiry.describe(evidence), checks };
}

function unplayed(reason: Ruling, names: CheckName[]): Marked {
  const other = unknown(
    names.includes("runs") ? "The program could not be played." : reason.message,
  );
  const checks = names.map((name) => {
    const { status, message, transcript } = name === "runs" ? reason : other;
    return { name, status, message, transcript };
  });
  return { found: "", checks };
}

export function whyUnplayed(run: Run): Ruling {
  const mishap = mishapIn(run);
  if (mishap && run.length === 1) return mishap;
  return unknown("No keys were found with which it plays either game, in English.", run[1]);
}

/** Adds why something was never reached. */
function explained(ruling: Ruling, { plain }: Evidence): Ruling {
  const mishap =
    ruling.status === "unknown" && ruling.wantsMore && plain.map(mishapIn).find(Boolean);
  if (!mishap) return ruling;
  const transcript = mishap.status === "unknown" ? mishap.transcript : "";
  return { ...ruling, message: `${ruling.message} ${mishap.message}`, transcript };
}

/** On a terminal, silence may be taken for a prompt, and two games may be seeded by one second. */
async function confirmed(
  name: CheckName,
  ruling: Ruling,
  evidence: Evidence,
  inquiry: Inquiry,
): Promise<Ruling> {
  if (ruling.status !== "fail" || name === "runs") return ruling;
  const turns = [...evidence.plain, ...evidence.probes].flat();
  const doubtful = turns.find(
    ({ prompt, lines }) => prompt && !(prompt.isClear && lines.length > 0),
  );
  if (doubtful && name !== "wording") {
    return unknown("On a terminal, it is not clear that the program was waiting here.", doubtful);
  }
  if (name !== "random") return ruling;
  let starts = 0;
  for await (const paced of inquiry.paced(evidence)) {
    const again = random(paced);
    if (again.status === "fail" || (again.status === "pass" && ++starts > 10)) return again;
  }
  return unknown("Time ran out.");
}
