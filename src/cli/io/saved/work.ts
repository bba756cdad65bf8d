// A student's files: which are saved, and how they are shown.

import { copyFileSync, existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { digestOf } from "../../../check/saved/identity.ts";
import type { StudentView } from "../../../check/saved/view.ts";
import { Refusal } from "../../../core/refusal.ts";
import { loneCandidate } from "../../../programs/candidates.ts";
import { ancestors, filesIn, isFolder, isWithin } from "../../../programs/folders.ts";
import { neededFiles } from "../../../programs/needed-files.ts";
import type { Submission } from "../../../programs/program.ts";
import { sourcesOf } from "../../../programs/sources.ts";
import { causeOf } from "../files.ts";
import { readText } from "../whole-files.ts";

const MAX_FILES_SHOWN = 50;
const MAX_BYTES_SHOWN = 200_000;

export interface Work {
  digest: string;
  /** Where each file is now, by the name under which it is saved. */
  files: Map<string, string>;
  /** What to play among them, or why there is nothing. */
  start: { path: string } | { noProgram: string };
}

/** `store` is the saved marking's own folder, which may lie among the submissions. */
export function workOf(submission: Submission, store: string, python?: string): Work {
  if ("launch" in submission) {
    throw new Refusal(`--save keeps each student's files, and '${submission.name}' is a command`);
  }
  if ("noProgram" in submission) {
    const { noProgram } = submission;
    return { digest: digestOf(noProgram), files: new Map(), start: { noProgram } };
  }
  const path = resolve(submission.path);
  const own = filesOf(path, python).filter((file) => !isWithin(resolve(store), file));
  const home = isFolder(path) ? path : dirname(path);
  const top = ancestors(home).find((each) => own.every((file) => isWithin(each, file))) ?? home;
  const files = new Map(own.map((file) => [nameIn(top, file), file]));
  const contents = [...files].map(([name, file]) => `${name} ${digestOf(readFileSync(file))}`);
  return {
    digest: digestOf(contents.sort().join("\n")),
    files,
    start: { path: nameIn(top, path) },
  };
}

/** A lone file is saved with the neighbours that it imports or mentions. */
function filesOf(path: string, python: string | undefined): string[] {
  const isLone = !isFolder(path) && sourcesOf(path).length > 0;
  const candidate = isLone ? loneCandidate(path) : undefined;
  return candidate ? neededFiles(path, candidate, { python }) : [...filesIn(path)];
}

/** With forward slashes, so that a marking can move between systems. */
function nameIn(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/") || ".";
}

export function copyWork({ files }: Work, folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, file] of files) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      copyFileSync(file, join(folder, name));
    }
  } catch (error) {
    throw new Refusal(`cannot write '${folder}': ${causeOf(error)}`);
  }
}

/** The program's sources first, and then any other text, such as a header or a README. */
export function shownFiles(folder: string): StudentView["files"] {
  // Git and some zip tools drop an empty folder.
  if (!existsSync(folder)) return [];
  const paths = [...new Set([...sourcesOf(folder), ...filesIn(folder)])];
  return paths
    .slice(0, MAX_FILES_SHOWN)
    .map((path) => ({ path: nameIn(folder, path), text: shownText(path) }));
}

function shownText(path: string): string {
  const text = statSync(path).size > MAX_BYTES_SHOWN ? undefined : readText(path);
  const isShown = text !== undefined && !text.includes("\0");
  return isShown ? text : `This file is too long to show, or is not text. It is at ${path}`;
}
