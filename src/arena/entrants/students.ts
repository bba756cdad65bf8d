// From a course site's download, as the marker reads it, to an entry for each student.

import { join, relative } from "node:path";
import { groupBy } from "../../core/groups.ts";
import { isArchive } from "../../programs/downloads/archive.ts";
import type { Upload } from "../../programs/downloads/sites.ts";
import { ownerOf, workIn } from "../../programs/downloads/students.ts";
import type { Student } from "../../programs/program.ts";
import { languageOf } from "../../programs/sources.ts";
import type { Listed } from "./entrant.ts";
import type { Hosting } from "./launches.ts";
import { rivalsIn } from "./project.ts";
import type { Target } from "./target.ts";
import { unreadable } from "./unfit.ts";

/** The uploads that were found at a path that was typed. */
export interface Download extends Target {
  uploads: Upload[];
}

/** Matches a student number, which some sites add to a name. */
const NUMBER = /\S*\d{5}\S*/g;

/** A student who is in several downloads enters with the newest work, or else the last named. */
export async function studentsIn(
  downloads: Download[],
  hosting: Hosting,
  warn: (why: string) => void,
): Promise<Listed[]> {
  const handedIn = downloads.flatMap((download) => {
    const byStudent = groupBy(download.uploads, ownerOf);
    return [...byStudent.values()].map((uploads) => ({ ...download, uploads: current(uploads) }));
  });
  const listed: Listed[] = [];
  for (const own of groupBy(handedIn, (work) => ownerOf(newestOf(work))).values()) {
    const newest = own.toSorted((a, b) => byAttempt(newestOf(a), newestOf(b))).at(-1);
    listed.push(await entryOf(newest as Download, hosting, warn));
  }
  return listed;
}

function byAttempt(a: Upload, b: Upload): number {
  return (a.student.attempt ?? "").localeCompare(b.student.attempt ?? "");
}

function newestOf({ uploads }: Download): Upload {
  return uploads.at(-1) as Upload;
}

/** Oldest first, without code that was handed in again. It must not stand in for a broken successor. */
function current(uploads: Upload[]): Upload[] {
  const isReplaced = (old: Upload) =>
    (languageOf(old.path) || isArchive(old.path)) &&
    uploads.some((other) => other.names[0] === old.names[0] && byAttempt(other, old) > 0);
  return uploads.filter((upload) => !isReplaced(upload)).toSorted(byAttempt);
}

async function entryOf(own: Download, hosting: Hosting, warn: (why: string) => void) {
  const { prefix, path, uploads } = own;
  const { student } = newestOf(own);
  const label = nameOf(student);
  const bot = (prefix ? `${prefix}:` : "") + join(path, student.id);
  const entry = { bot, label, student: student.id };
  const work = await workIn(uploads);
  if ("noProgram" in work) return { ...entry, obstacle: unreadable(work.noProgram) };
  const target = { prefix, path: work.path };
  const rivals = rivalsIn(target, hosting).map((file) => relative(work.path, file));
  const main = rivals.length > 1 ? newestAmong(rivals, uploads) : undefined;
  if (main)
    warn(`${label} handed in several bots (${rivals.join(", ")}). The newest, ${main}, plays.`);
  return { ...entry, target: { ...target, main } };
}

/** Canvas numbers each file, and does not say which were handed in together. */
function newestAmong(names: string[], uploads: Upload[]): string | undefined {
  const numbered = uploads.filter(({ student }) => student.attachment !== undefined);
  return numbered.flatMap((upload) => upload.names).findLast((name) => names.includes(name));
}

/** Never the ID, which a site may give in place of a name. */
function nameOf({ name, id }: Student): string {
  const own = name === id ? "" : name.replace(NUMBER, "").trim();
  return own || "student";
}
