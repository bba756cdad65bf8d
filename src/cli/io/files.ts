import {
  appendFileSync,
  closeSync,
  createReadStream,
  existsSync,
  fstatSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { getSystemErrorMap } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { readLines } from "../../core/lines.ts";
import { Refusal } from "../../core/refusal.ts";

/** The system's words for a failure, such as "no space left on device". */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Opens a file for writing, and keeps what it holds. */
function openOrRefuse(path: string, flags: "a" | "a+"): number {
  try {
    const file = openSync(path, flags);
    // Windows opens a folder too, and fails only at the first write.
    if (fstatSync(file).isDirectory()) throw new Error("illegal operation on a directory");
    return file;
  } catch (error) {
    throw new Refusal(`cannot write '${path}': ${causeOf(error)}`);
  }
}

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

export async function* linesOf(path: string, limit?: number): AsyncGenerator<string> {
  try {
    yield* readLines(createReadStream(path, "utf8"), limit);
  } catch (error) {
    throw new Refusal(`cannot read '${path}': ${causeOf(error)}`);
  }
}

/** Returns a way to add a line to a file of `things`. */
export function appender(path: string, things: string): (line: string) => void {
  const file = openOrRefuse(path, "a+");
  return (line) => {
    try {
      // One write in append mode, so that the lines of two runs cannot mix.
      appendFileSync(file, `${endsTorn(file) ? "\n" : ""}${line}\n`);
    } catch (error) {
      throw new Error(`cannot save to '${path}': ${causeOf(error)}. Earlier ${things} are kept.`);
    }
  };
}

// Asked before every line, since another run may have been killed in mid-line since our last.
function endsTorn(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && `${last}` !== "\n";
}
