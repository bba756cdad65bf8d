// From a site's uploads to one submission for each student.

import { existsSync, mkdirSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { groupBy } from "../../core/groups.ts";
import { LINK_NOT_FOLLOWED } from "../classes.ts";
import { privateFolder, withoutTempPaths } from "../copy.ts";
import { filesIn, isClutter, isLink } from "../folders.ts";
import { withNotebooksAsCode } from "../notebooks.ts";
import type { Submission, Work } from "../program.ts";
import { languageOf, sourcesOf } from "../sources.ts";
import { isArchive, type Quota, studentQuota, unpack } from "./archive.ts";
import type { Upload } from "./sites.ts";

/** A zip may hold a zip, but one that holds itself would never end. */
const MAX_DEPTH = 2;
const FILES_NAMED = 5;

export async function studentsOf(uploads: Upload[]): Promise<Submission[]> {
  const submissions: Submission[] = [];
  for (const own of groupBy(uploads, ownerOf).values()) {
    const { student } = own.reduce(newer);
    submissions.push({ name: student.name, student, ...(await workIn(own)) });
  }
  return submissions;
}

export function ownerOf({ student }: Upload): string {
  return `${student.id} ${student.name}`;
}

/** The newest attempt among one student's uploads. */
export async function workIn(uploads: Upload[]): Promise<Work> {
  const { date } = uploads.reduce(newer);
  const attempt = uploads.filter((upload) => upload.date === date);
  const refusal = unknownOrder(uploads) ?? linkAmong(attempt);
  return refusal ?? gathered(attempt).then(opened).catch(unreadable);
}

function newer(a: Upload, b: Upload): Upload {
  return (b.student.attempt ?? "") > (a.student.attempt ?? "") ? b : a;
}

/** To guess at the newest attempt could be to mark an old one. */
function unknownOrder(uploads: Upload[]): Work | undefined {
  const unread = uploads.find(({ date, student }) => date && !student.attempt);
  if (!unread || uploads.every(({ date }) => date === unread.date)) return undefined;
  const cause = `the date '${unread.date}' cannot be read`;
  return { noProgram: `The newest attempt is not known, as ${cause}. Remove the older ones.` };
}

function linkAmong(uploads: Upload[]): Work | undefined {
  return uploads.some(({ path }) => isLink(path)) ? { noProgram: LINK_NOT_FOLLOWED } : undefined;
}

/** Puts a student's files together, under their own names. If two clash, the later keeps the name. */
async function gathered(uploads: Upload[]): Promise<string> {
  const folder = privateFolder();
  for (const { path, names } of uploads.toReversed()) {
    for (const name of new Set(names)) {
      const isTaken = name !== "" && existsSync(join(folder, name));
      // Only one zip is opened, and that must not be the one that was handed in again.
      if (isTaken && isArchive(path)) continue;
      const place = join(folder, isTaken ? basename(path) : name);
      for (const file of filesIn(path)) {
        const copy = join(place, relative(path, file));
        mkdirSync(dirname(copy), { recursive: true });
        await copyFile(file, copy);
      }
    }
  }
  return folder;
}

/** Where a student's program is, in their zip if need be, or else why there is none. */
export async function opened(given: string, quota = studentQuota(), depth = 0): Promise<Work> {
  const work = withNotebooksAsCode(given);
  return "path" in work ? programIn(work.path, quota, depth) : work;
}

async function programIn(path: string, quota: Quota, depth: number): Promise<Work> {
  if (sourcesOf(path).length > 0) return { path };
  const files = [...filesIn(path)].filter((file) => !isClutter(file));
  let work: Work = { noProgram: noProgramIn(files) };
  for (const archive of depth < MAX_DEPTH ? files.filter(isArchive) : []) {
    const open = (folder: string) => opened(folder, quota, depth + 1);
    work = await unpack(archive, quota).then(open).catch(unreadable);
    if ("path" in work) break;
  }
  return work;
}

/** One student's broken upload must not cost the class its marks. */
function unreadable({ message }: Error): Work {
  return { noProgram: `It could not be read: ${withoutTempPaths(message)}.` };
}

function noProgramIn(files: string[]): string {
  const huge = files.find((file) => languageOf(file));
  if (huge) return `${basename(huge)} is too large to be a program.`;
  const names = [...new Set(files.map((file) => basename(file)))];
  if (names.length === 0) return "No file was handed in.";
  const more = names.length > FILES_NAMED ? ", …" : "";
  return `No source file was handed in, only: ${names.slice(0, FILES_NAMED).join(", ")}${more}`;
}
