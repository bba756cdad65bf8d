// From what the teacher typed to a list of submissions.

import { existsSync } from "node:fs";
import { extname } from "node:path";
import { Refusal } from "../core/refusal.ts";
import { candidatesIn } from "./candidates.ts";
import { entriesOf, isClutter, isFolder } from "./folders.ts";
import { TOOLCHAINS } from "./languages/index.ts";
import { parseCommand } from "./launch.ts";
import { expand } from "./patterns.ts";
import type { Submission } from "./program.ts";
import { EXTENSIONS, languageOf, sourcesOf } from "./sources.ts";

export { sourcesOf };

const COMMAND = /^\s*exec:\s*/i;

/** A folder is a class, in which each source file or sub-folder is one submission. */
export function findSubmissions(name: string, onSkip: (path: string) => void): Submission[] {
  if (COMMAND.test(name)) return [submissionNamed(name)];
  const paths = expand(name).flatMap((path) =>
    existsSync(path) && isFolder(path) ? classIn(path, onSkip) : path,
  );
  return paths.map(submissionAt);
}

/** One program: a source file, a project's folder or a command. */
export function submissionNamed(name: string): Submission {
  if (COMMAND.test(name)) return { name, launch: parseCommand(name.replace(COMMAND, "")) };
  return submissionAt(name);
}

function submissionAt(name: string): Submission {
  if (!existsSync(name)) throw new Refusal(`there is no file or folder '${name}'`);
  if (isFolder(name) || languageOf(name)) return { name, path: name };
  const kind = extname(name) || "such";
  throw new Refusal(
    `cannot run '${name}': ${kind} files are not known. Use ${EXTENSIONS}, a folder or exec:COMMAND.`,
  );
}

/** A missing compiler is the teacher's to mend, and must not become a student's mark. */
export function requireTools(submissions: Submission[], python: string | undefined): void {
  const likeliest = submissions.flatMap((submission) =>
    "path" in submission ? candidatesIn(sourcesOf(submission.path)).slice(0, 1) : [],
  );
  for (const { language } of likeliest) TOOLCHAINS[language].find({ python });
}

function classIn(folder: string, onSkip: (path: string) => void): string[] {
  const paths: string[] = [];
  for (const path of entriesOf(folder).filter((entry) => !isClutter(entry))) {
    if (isFolder(path) || languageOf(path)) paths.push(path);
    else onSkip(path);
  }
  if (paths.length === 0) throw new Refusal(`'${folder}' holds no programs (${EXTENSIONS})`);
  return paths;
}
