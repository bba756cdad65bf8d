// Marks one program: plays it, and makes the checks that its assignment asks for.

import { Refusal } from "../core/refusal.ts";
import { plural } from "../core/text.ts";
import type { Student, Submission } from "../programs/program.ts";
import type { Assignment } from "./assignment/assignment.ts";
import { CHECK_NAMES, type CheckName } from "./assignment/points.ts";
import { Inquiry } from "./inquiry.ts";
import { type Evidence, fail, pass, type Ruling, unknown } from "./judging/evidence.ts";
import { flow } from "./judging/flow.ts";
import { asksForInput, input } from "./judging/input.ts";
import { describeGame } from "./judging/observed.ts";
import { random } from "./judging/random.ts";
import { results } from "./judging/results.ts";
import { explained, runs } from "./judging/runs.ts";
import { asksForScore, score } from "./judging/score.ts";
import { wording } from "./judging/wording.ts";
import { openProgram } from "./running/open.ts";
import type { Runner } from "./running/run.ts";

const CHECKS = { runs, wording, input, results, score, flow, random };

/** The checks that are made by playing. */
type PlayedName = keyof typeof CHECKS;

export type Check = { name: CheckName } & Omit<Ruling, "wantsMore">;

export interface Marked {
  /** Which game it is, and its keys. Empty if it could not be played. */
  found: string;
  checks: Check[];
}

export interface Marks extends Marked {
  program: string;
  student?: Student | undefined;
}

export interface Marking {
  assignment: Assignment | undefined;
  checks: CheckName[];
  python: string | undefined;
}

const PROBING: CheckName[] = ["runs", "wording", "input"];
/** So many games in seconds of their own clear a program on a terminal. */
const PACED_GAMES = 10;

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
  const { found, checks } = await openAndMark(submission, marking).catch((error) =>
    unplayed(unmarked(error), marking.checks.filter(isPlayed)),
  );
  if (marking.checks.includes("code")) {
    const ruling = await readCode(submission, marking).catch(unmarked);
    checks.push(checkOf("code", ruling));
  }
  return { program: submission.name, student: submission.student, found, checks };
}

/** One student's unreadable file must not cost the class its marks. */
function unmarked({ message }: Error): Ruling {
  return unknown(`It could not be marked: ${message}`);
}

function isPlayed(name: CheckName): name is PlayedName {
  return name in CHECKS;
}

async function readCode(submission: Submission, { assignment, python }: Marking): Promise<Ruling> {
  // The parsers are large, and no other check needs them.
  const { codeFaults, describeCodeFault } = await import("./code/index.ts");
  const versions = await codeFaults(submission, assignment?.codeRules ?? [], { python });
  if ("cause" in versions) return unknown(versions.cause);
  const { faults = [], rulesAsked = 0 } = versions[0] ?? {};
  if (faults.length === 0) return pass(`The code keeps ${plural(rulesAsked, "rule")}.`);
  const message = faults.map(describeCodeFault).join("\n");
  const cleared = versions.find((each) => !each.faults.some(({ isCertain }) => isCertain));
  if (!cleared) return fail(message);
  if (cleared === versions[0]) return unknown(message);
  return unknown(`The game may be ${cleared.name} instead. If it is not:\n${message}`);
}

async function openAndMark(submission: Submission, marking: Marking): Promise<Marked> {
  const { assignment, python } = marking;
  const checks = marking.checks.filter(isPlayed);
  if (checks.length === 0) return { found: "", checks: [] };
  const program = await openProgram(submission, { python });
  if ("cause" in program) {
    const ruling = program.isFault ? fail(program.cause) : unknown(program.cause);
    return unplayed({ ...ruling, transcript: program.log }, checks);
  }
  const play = (each: Runner) => mark(each, assignment, checks).finally(() => each.close());
  let marked = await play(program[0]);
  for (const version of program.slice(1)) {
    if (marked.checks.every(({ status }) => status !== "fail")) break;
    marked = doubted(marked, await play(version), "another file");
  }
  return marked;
}

/** A failure stands only if the student's other version has it too. */
function doubted(marked: Marked, other: Marked, name: string): Marked {
  const checks = marked.checks.map((check, i): Check => {
    if (check.status !== "fail" || other.checks[i]?.status === "fail") return check;
    const message = `The game may be ${name} instead. If it is not:\n${check.message}`;
    return { ...check, status: "unknown", message };
  });
  return { ...marked, checks };
}

export async function mark(
  program: Runner,
  assignment: Assignment | undefined,
  asked: CheckName[],
): Promise<Marked> {
  const names = asked.filter(isPlayed);
  const inquiry = await Inquiry.open(program, assignment);
  if (!(inquiry instanceof Inquiry)) return unplayed(inquiry, names);
  if (assignment && names.some((name) => PROBING.includes(name))) await inquiry.probe(assignment);

  const { evidence, rulings } = await inquiry.play(names.map((name) => CHECKS[name]));
  const checks: Check[] = [];
  for (const [i, name] of names.entries()) {
    const ruling = explained(rulings[i] as Ruling, evidence);
    const doubt = program.isSeeded ? undefined : await onTerminal(name, ruling, evidence, inquiry);
    checks.push(checkOf(name, doubt ?? ruling));
  }
  return { found: describeGame(evidence), checks };
}

function checkOf(name: CheckName, { status, message, transcript }: Ruling): Check {
  return { name, status, message, transcript };
}

function unplayed(reason: Ruling, names: CheckName[]): Marked {
  const why = names.includes("runs") ? "The program could not be played." : reason.message;
  const checks = names.map((name) => checkOf(name, name === "runs" ? reason : unknown(why)));
  return { found: "", checks };
}

/** What replaces a failure, where silence is taken for a prompt and a second may seed two games. */
async function onTerminal(name: CheckName, ruling: Ruling, evidence: Evidence, inquiry: Inquiry) {
  if (ruling.status !== "fail" || name === "runs" || name === "wording") return undefined;
  const turns = [...evidence.plain, ...evidence.probes].flat();
  const doubtful = turns.find(({ prompt, lines }) => prompt && !(prompt.isClear && lines[0]));
  if (doubtful)
    return unknown("On a terminal, it is not clear that it was waiting here.", doubtful);
  if (name !== "random") return undefined;
  for await (const paced of inquiry.paced(evidence)) {
    const again = random(paced);
    if (again.status === "fail") return again;
    if (again.status === "pass" && paced.plain.length > PACED_GAMES) return again;
  }
  return unknown("Time ran out.");
}
