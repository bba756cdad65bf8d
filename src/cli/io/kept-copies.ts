// Replaces a file of marks, and first keeps a copy if it holds anything that would be lost.
// To know that, each write leaves a receipt in the user's cache. With no receipt, a copy is kept.

import { createHash } from "node:crypto";
import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  statSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join, parse } from "node:path";
import { causeOf } from "./files.ts";
import { warn } from "./output.ts";
import { replaceFile } from "./whole-files.ts";

/** `students` identifies each of those whom the new data holds. */
export function replaceKeepingCopy(
  path: string,
  data: string | Uint8Array,
  students: string[],
): void {
  const held = students.map(digestOf);
  const reason = reasonToKeep(path, data, held);
  if (reason) warn(`'${path}' ${reason}, so a copy is kept as '${keepCopy(path)}'`);
  replaceFile(path, data);
  writeReceipt(path, [digestOf(data), ...held]);
}

function reasonToKeep(path: string, data: string | Uint8Array, held: string[]): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return undefined;
  const digest = digestOf(readFileSync(path));
  if (digest === digestOf(data)) return undefined;
  const [written, ...heldBefore] = readReceipt(path);
  if (written === undefined) return "may have been edited";
  if (written !== digest) return "was edited";
  return heldBefore.every((student) => held.includes(student)) ? undefined : "holds other students";
}

/** Copies "grades.csv" to the first free name of "grades.kept-1.csv", "grades.kept-2.csv" and so on. */
function keepCopy(path: string): string {
  const { dir, name, ext } = parse(path);
  const copyName = (number: number) => join(dir, `${name}.kept-${number}${ext}`);
  let number = 1;
  while (existsSync(copyName(number))) number++;
  try {
    copyFileSync(path, copyName(number), constants.COPYFILE_EXCL);
  } catch (error) {
    throw new Error(`'${path}' is left as it was, as no copy could be kept: ${causeOf(error)}`);
  }
  return copyName(number);
}

/** A receipt is the digest of the file, and then that of each student in it, one to a line. */
function readReceipt(path: string): string[] {
  try {
    return readFileSync(receiptPath(path), "utf8").split("\n");
  } catch {
    return [];
  }
}

function writeReceipt(path: string, digests: string[]): void {
  try {
    mkdirSync(dirname(receiptPath(path)), { recursive: true });
    replaceFile(receiptPath(path), digests.join("\n"));
  } catch {
    // The marks are written. A missing receipt costs only a needless copy next time.
  }
}

function receiptPath(path: string): string {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  return join(cache, "rps", "written", digestOf(realpathSync(path)));
}

function digestOf(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}
