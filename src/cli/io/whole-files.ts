// Files that are read or replaced whole. They are apart so that a game starts without the decoder.

import {
  closeSync,
  existsSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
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

/**
 * Checks now that a report could be written, and would replace nothing of another kind. Returns a
 * way to write it. Until then, the path is left as it was.
 */
export function outputFile(path: string | undefined, kind: FileKind) {
  if (path === undefined) return undefined;
  const existed = existsSync(path);
  closeSync(openOrRefuse(path, "a"));
  const held = statSync(path).isFile() ? readText(path).trim() : "";
  if (!existed) rmSync(realpathSync(path));
  if (held !== "" && !kind.opening.test(held)) {
    throw new Refusal(
      `'${path}' is not ${kind.name}, so it will not be replaced. Name another file.`,
    );
  }
  return (text: string) => {
    try {
      writeFileSync(path, text);
    } catch (error) {
      throw new Error(`cannot write '${path}': ${causeOf(error)}`);
    }
  };
}
