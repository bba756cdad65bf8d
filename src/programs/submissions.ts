// From what the teacher typed to a list of submissions.

import { existsSync } from "node:fs";
import { basename, extname, join, relative } from "node:path";
import { Refusal } from "../core/refusal.ts";
import { candidatesIn, isOneProject } from "./candidates.ts";
import { LINK_NOT_FOLLOWED, noteClass } from "./classes.ts";
import { downloadQuota, isArchive, unpack } from "./downloads/archive.ts";
import { GRADESCOPE_NAMES } from "./downloads/gradescope-list.ts";
import { uploadsIn } from "./downloads/sites.ts";
import { opened, studentsOf } from "./downloads/students.ts";
import { entriesOf, isClutter, isFolder, isLink } from "./folders.ts";
import { TOOLCHAINS } from "./languages/index.ts";
import { parseCommand } from "./launch.ts";
import { isNotebook, notebooksIn, withNotebooksAsCode } from "./notebooks.ts";
import { startParsers } from "./parsers.ts";
import { expand } from "./patterns.ts";
import type { Language, Submission } from "./program.ts";
import { EXTENSIONS, languageOf, sourcesOf } from "./sources.ts";

const COMMAND = /^\s*exec:\s*/i;

/** A folder or a zip is a course site's download, one project, or a class with an entry for each. */
export async function findSubmissions(
  name: string,
  onSkip: (name: string) => void,
): Promise<Submission[]> {
  await startParsers();
  const submissions: Submission[] = [];
  for (const path of COMMAND.test(name) ? [name] : expand(name)) {
    const folder = await folderAt(path);
    submissions.push(
      ...(folder ? await classIn(folder, path, onSkip) : [await submissionNamed(path)]),
    );
  }
  return submissions;
}

/** Nothing, unless the folder or zip is a course site's. `others` lie beside the uploads. */
export async function downloadAt(path: string) {
  const folder = await folderAt(path);
  if (!folder) return undefined;
  const { uploads, others } = uploadsAndOthers(folder);
  return uploads.length > 0 ? { folder, uploads, others } : undefined;
}

/** One program: a source file, a project's folder or zip, or a command. */
export async function submissionNamed(name: string): Promise<Submission> {
  if (COMMAND.test(name)) return { name, launch: parseCommand(name.replace(COMMAND, "")) };
  await startParsers();
  if (!existsSync(name)) throw new Refusal(`there is no file or folder '${name}'`);
  if (isSubmission(name)) return { name, ...(await opened(name)) };
  const advice = `Use ${EXTENSIONS}, a notebook, a folder, a zip or exec:COMMAND.`;
  throw new Refusal(
    `cannot run '${name}': ${extname(name) || "such"} files are not known. ${advice}`,
  );
}

/** Refuses if a compiler is missing, so that no student loses marks for it. Returns the languages. */
export function requireTools(submissions: Submission[], python: string | undefined): Language[] {
  const likeliest = submissions.flatMap((submission) =>
    "path" in submission ? candidatesIn(sourcesOf(submission.path)).slice(0, 1) : [],
  );
  const languages = likeliest.map(({ language }) => language);
  for (const language of languages) TOOLCHAINS[language].find({ python });
  return languages;
}

/** For one of several programs, which a pattern such as "*.py" may have named. */
export function withoutLink(submission: Submission): Submission {
  if (!("path" in submission) || !isLink(submission.path)) return submission;
  const { path, ...person } = submission;
  return { ...person, noProgram: LINK_NOT_FOLLOWED };
}

function isSubmission(path: string): boolean {
  return isFolder(path) || isArchive(path) || isNotebook(path) || languageOf(path) !== undefined;
}

async function folderAt(path: string): Promise<string | undefined> {
  if (!existsSync(path)) return undefined;
  if (isFolder(path)) {
    // Look inside a lone sub-folder only if it is a download. Otherwise it is one student's work.
    const inner = unwrapped(path);
    return uploadsIn(inner, contentsOf(inner)).length > 0 ? inner : path;
  }
  return isArchive(path) ? unwrapped(await unpack(path, downloadQuota())) : undefined;
}

/** A zip is often of a folder, and not of what the folder holds. */
function unwrapped(folder: string): string {
  const entries = contentsOf(folder);
  const [only = ""] = entries;
  const isWrapper =
    entries.length === 1 && isFolder(only) && !isLink(only) && basename(only) !== "src";
  return isWrapper && uploadsIn(folder, entries).length === 0 ? unwrapped(only) : folder;
}

function contentsOf(folder: string): string[] {
  return entriesOf(folder).filter(
    (path) => !isClutter(path) && basename(path) !== GRADESCOPE_NAMES,
  );
}

function uploadsAndOthers(folder: string) {
  const entries = contentsOf(folder);
  const uploads = uploadsIn(folder, entries);
  const others = entries.filter((entry) => !uploads.some((upload) => upload.path === entry));
  return { uploads, others };
}

/** A notebook beside a program is taken for a classmate's, so that nobody goes unmarked. */
function isOneStudents(folder: string, entries: string[]): boolean {
  const hasSrc = entries.some((path) => basename(path) === "src");
  if (!hasSrc && notebooksIn(folder).length > 0) return false;
  const work = entries.filter(isSubmission);
  if (!hasSrc && work.some(isLink)) return false;
  return isOneProject(folder, work);
}

/** `name` is what the teacher called the folder, which may have been a zip. */
async function classIn(folder: string, name: string, onSkip: (name: string) => void) {
  const { uploads, others } = uploadsAndOthers(folder);
  if (uploads.length === 0 && isOneStudents(folder, others)) {
    return [{ name, ...withNotebooksAsCode(folder) }];
  }
  const submissions = await studentsOf(uploads);
  const programs: string[] = [];
  for (const path of others) {
    const shown = join(name, relative(folder, path));
    if (!isSubmission(path)) {
      onSkip(shown);
      continue;
    }
    const work = isLink(path) ? { noProgram: LINK_NOT_FOLLOWED } : await opened(path);
    submissions.push({ name: shown, ...work });
    // A folder with no program in it may hold the data that the class shares.
    if ("path" in work) programs.push(path);
  }
  if (uploads.length > 0 || programs.length > 1) {
    noteClass([...uploads.map(({ path }) => path), ...programs]);
  }
  if (submissions.length === 0) throw new Refusal(`'${name}' holds no programs (${EXTENSIONS})`);
  return submissions;
}
