// Marks one submission, from its source to its seven checks.

import { mkdtempSync } from "node:fs";
import { basename, join } from "node:path";
import type { ListedGame } from "../games/index.ts";
import type { Launch } from "../programs/launch.ts";
import { flow } from "./checks/flow.ts";
import { input } from "./checks/input.ts";
import { random } from "./checks/random.ts";
import { results } from "./checks/results.ts";
import { mishapIn, runs } from "./checks/runs.ts";
import { score } from "./checks/score.ts";
import { wording } from "./checks/wording.ts";
import { type Evidence, type Finding, fail, unknown } from "./evidence.ts";
import { Marker } from "./marker.ts";
import { Reader } from "./reading/reader.ts";
import type { Wording } from "./reading/wording.ts";
import { EXTENSIONS, languageOf } from "./running/languages.ts";
import { Runner } from "./running/runner.ts";
import { type Pty, Screen } from "./running/screen.ts";
import type { Submission } from "./running/submissions.ts";

const CHECKS = { runs, wording, input, results, score, flow, random };

export type CheckName = keyof typeof CHECKS;
export const CHECK_NAMES = Object.keys(CHECKS) as CheckName[];

export interface Marks {
  program: string;
  checks: ({ name: CheckName } & Omit<Finding, "isUnreached">)[];
}

export interface Marking {
  game: ListedGame;
  wording: Wording;
  checks: CheckName[];
  python: string | undefined;
  pty: Pty;
  /** Where each program gets a working folder. */
  scratch: string;
}

/** For one program, compiling and all. What is left of the minute is for judging. */
const TIME_LIMIT_MS = 55_000;
const COMPILER_LINES = 12;
const NO_MAIN =
  "It needs exactly one main method. If it is part of a program, put that program's folder inside another.";

type Judge = (name: CheckName) => Finding;

export async function mark(submission: Submission, marking: Marking): Promise<Marks> {
  // One student's unreadable file must not cost the class its marks.
  const judge = await examine(submission, marking).catch((error) =>
    notRun(unknown(`It could not be marked: ${error.message}`)),
  );
  const checks = marking.checks.map((name) => {
    const { status, message, transcript } = judge(name);
    return { name, status, message, transcript };
  });
  return { program: submission.name, checks };
}

async function examine(submission: Submission, marking: Marking): Promise<Judge> {
  const deadline = Date.now() + TIME_LIMIT_MS;
  const built =
    "launch" in submission ? submission.launch : await build(submission.sources, marking, deadline);
  if ("status" in built) return notRun(built);
  const reader = new Reader(marking.wording);
  const runner = new Runner(() => new Screen(marking.pty, built), reader, deadline);
  const marker = new Marker(marking.game, reader, runner);
  const evidence = await marker.gather(marking.checks.includes("random"));
  return (name) => explained(CHECKS[name](evidence), evidence, Date.now() >= deadline);
}

function notRun(reason: Finding): Judge {
  return (name) => (name === "runs" ? reason : unknown("The program did not run."));
}

/** Returns how to start it in a working folder of its own, or else why it cannot be started. */
async function build(
  sources: string[],
  { python, pty, scratch }: Marking,
  deadline: number,
): Promise<Launch | Finding> {
  const [language, another] = new Set(sources.map(languageOf));
  if (!language) return unknown(`The folder holds no program (${EXTENSIONS}).`);
  const files = sources.map((path) => basename(path)).join(", ");
  const unclear = unknown(`It is not clear which is the program, among: ${files}.`);
  if (another) return unclear;

  const cwd = mkdtempSync(join(scratch, "program-"));
  const { compile, launch } = language(python)(sources, cwd);
  const failure = compile && (await compileError(new Screen(pty, { ...compile, cwd }), deadline));
  if (failure) return failure;
  const program = launch();
  if (program) return { ...program, cwd };
  return sources.length > 1 ? unclear : unknown(NO_MAIN);
}

async function compileError(screen: Screen, deadline: number): Promise<Finding | undefined> {
  while (!screen.exit && Date.now() < deadline) await screen.changes(deadline - Date.now());
  screen.close();
  if (!screen.exit) return unknown("Time ran out while the program was being compiled.");
  if (!screen.exit.exitCode && !screen.exit.signal) return undefined;
  const transcript = screen.text.trim().split("\n").slice(0, COMPILER_LINES).join("\n");
  return { ...fail("The program does not compile."), transcript };
}

/** Adds why something was never reached. */
function explained(finding: Finding, { plain }: Evidence, isOutOfTime: boolean): Finding {
  if (!finding.isUnreached) return finding;
  const mishap = plain.map(mishapIn).find(Boolean);
  const reason = mishap?.message ?? (isOutOfTime ? "Time ran out." : "");
  const transcript = mishap?.status === "unknown" ? mishap.transcript : "";
  return { ...finding, message: `${finding.message} ${reason}`.trim(), transcript };
}
