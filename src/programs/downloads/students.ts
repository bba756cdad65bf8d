// From a site's uploads to one submission for each student.

import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { groupBy } from "../../core/groups.ts";
import { Refusal } from "../../core/refusal.ts";
import { privateFolder } from "../copy.ts";
import { filesIn, isClutter } from "../folders.ts";
import type { Submission } from "../program.ts";
import { sourcesOf } from "../sources.ts";
import { isArchive, MEGABYTES, unpack } from "./archive.ts";
import type { Upload } from "./sites.ts";

/** A zip may hold a zip, but one that holds itself would never end. */
const MAX_DEPTH = 2;
const FILES_NAMED = 5;

export async function studentsOf(uploads: Upload[]): Promise<Submission[]> {
  const submissions: Submission[] = [];
  for (const own of groupBy(uploads, ({ student }) => `${student.id} ${student.name}`).values()) {
    const last = own.reduce((a, b) => (`${b.attempt}` > `${a.attempt}` ? b : a));
    const folder = gathered(own.filter(({ attempt }) => attempt === last.attempt));
    const { student } = last;
    submissions.push({ name: student.name, student, ...(await opened(folder)) });
  }
  return submissions;
}

/** Puts a student's files together, under their own names. Of two with one name, the later has it. */
function gathered(uploads: Upload[]): string {
  const folder = privateFolder();
  for (const { path, names } of uploads.toReversed()) {
    for (const name of new Set(names)) {
      const isTaken = name !== "" && existsSync(join(folder, name));
      const place = join(folder, isTaken ? basename(path) : name);
      for (const file of filesIn(path)) {
        const copy = join(place, relative(path, file));
        mkdirSync(dirname(copy), { recursive: true });
        copyFileSync(file, copy);
      }
    }
  }
  return folder;
}

/** Where a student's program is, in their zip if need be, or else why there is none. */
export async function opened(
  path: string,
  depth = 0,
): Promise<{ path: string } | { noProgram: string }> {
  if (sourcesOf(path).length > 0) return { path };
  const files = [...filesIn(path)].filter((file) => !isClutter(file));
  let noProgram = noProgramIn(files);
  for (const archive of depth < MAX_DEPTH ? files.filter(isArchive) : []) {
    try {
      const inside = await opened(await unpack(archive, MEGABYTES.student), depth + 1);
      if ("path" in inside) return inside;
      noProgram = inside.noProgram;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      noProgram = `It could not be marked: ${error.message}.`;
    }
  }
  return { noProgram };
}

function noProgramIn(files: string[]): string {
  const names = [...new Set(files.map((file) => basename(file)))];
  if (names.length === 0) return "No file was handed in.";
  const more = names.length > FILES_NAMED ? ", …" : "";
  return `No source file was handed in, only: ${names.slice(0, FILES_NAMED).join(", ")}${more}`;
}
