import { appendFileSync, createReadStream, fstatSync, openSync, readSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { LineSplitter } from "../../core/lines.ts";
import { Refusal } from "../../core/refusal.ts";

/** The system's words for a failure, such as "no space left on device". */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Opens a file for writing, and keeps what it holds. */
export function openOrRefuse(path: string, flags: "a" | "a+"): number {
  try {
    const file = openSync(path, flags);
    // Windows opens a folder too, and fails only at the first write.
    if (fstatSync(file).isDirectory()) throw new Error("illegal operation on a directory");
    return file;
  } catch (error) {
    throw new Refusal(`cannot write '${path}': ${causeOf(error)}`);
  }
}

export async function* linesOf(path: string): AsyncGenerator<string> {
  for await (const lines of batchesOf(path)) yield* lines;
}

/** A file's lines, many at a time, for a reader that cannot afford to await each. */
export async function* batchesOf(path: string, limit?: number): AsyncGenerator<Iterable<string>> {
  const splitter = new LineSplitter(limit);
  try {
    for await (const chunk of createReadStream(path, "utf8")) yield splitter.push(chunk);
    yield splitter.end();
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
