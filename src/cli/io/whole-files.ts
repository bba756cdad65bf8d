// Files that are read or replaced whole. They are apart so that a game starts without the decoder.

import {
  chmodSync,
  closeSync,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { Refusal } from "../../core/refusal.ts";
import { causeOf, openOrRefuse } from "./files.ts";

/** UTF-8, or the UTF-16 that `>` writes in Windows PowerShell. */
export function readText(path: string): string {
  try {
    return legacyHookDecode(readFileSync(path));
  } catch (error) {
    throw new Refusal(`cannot read '${path}': ${causeOf(error)}`);
  }
}

export interface FileKind {
  name: string;
  /** How a file of this kind begins. */
  opening: RegExp;
}

/** Checks now that a report could be written, and returns a way to write it. */
export function outputFile(path: string | undefined, kind: FileKind) {
  if (path === undefined) return undefined;
  checkReplaceable(path, kind);
  return (text: string) => replaceFile(path, text);
}

/** Refuses a path that cannot be written, or holds a file of another kind. It is left as it was. */
export function checkReplaceable(path: string, kind: FileKind): void {
  const existed = existsSync(path);
  closeSync(openOrRefuse(path, "a"));
  const held = statSync(path).isFile() ? readText(path).trim() : "";
  if (!existed) rmSync(realpathSync(path));
  if (held !== "" && !kind.opening.test(held)) {
    throw new Refusal(
      `'${path}' is not ${kind.name}, so it will not be replaced. Name another file.`,
    );
  }
}

/** Writes all of the data or none of it, so that a failed write leaves the old file whole. */
export function replaceFile(path: string, data: string | Uint8Array): void {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, cannot be swapped for another file.
    if (old && !old.isFile()) writeFileSync(path, data);
    else writeAndRename(old ? realpathSync(path) : path, data, old?.mode);
  } catch (error) {
    throw new Error(`cannot write '${path}': ${causeOf(error)}`);
  }
}

function writeAndRename(path: string, data: string | Uint8Array, mode: number | undefined): void {
  const draft = join(dirname(path), `.rps-${process.pid}.tmp`);
  try {
    writeFileSync(draft, data, { flush: true, mode });
    // The umask may have taken some of the old file's permissions from the draft.
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
