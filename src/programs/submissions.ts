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

/** A folder is a class, in which each source file or sub-folder is one submission. */
export function findSubmissions(name: string, onSkip: (path: string) => void): Submission[] {
  const command = name.match(/^\s*exec:\s*(.*)$/is)?.[1];
  if (command !== undefined) return [{ name, launch: parseCommand(command) }];
  const paths = expand(name).flatMap((path) => submissionsAt(path, onSkip));
  return paths.map((path) => ({ name: path, path }));
}

/** A missing compiler is the teacher's to mend, and must not become a student's mark. */
export function requireTools(submissions: Submission[], python: string | undefined): void {
  const likeliest = submissions.flatMap((submission) =>
    "path" in submission ? candidatesIn(sourcesOf(submission.path)).slice(0, 1) : [],
  );
  for (const { language } of likeliest) TOOLCHAINS[language].find({ python });
}

function submissionsAt(path: string, onSkip: (path: string) => void): string[] {
  if (!existsSync(path)) throw new Refusal(`there is no file or folder '${path}'`);
  if (isFolder(path)) return classIn(path, onSkip);
  if (languageOf(path)) return [path];
  const kind = extname(path) || "such";
  throw new Refusal(
    `cannot run '${path}': ${kind} files are not known. Use ${EXTENSIONS}, a folder or exec:COMMAND.`,
  );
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
