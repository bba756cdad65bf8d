// Runs a compiler, and says whose fault it is when it fails.

import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import type { Confinement, Launch } from "../launch.ts";
import { runTool } from "../processes.ts";
import type { StartFailure } from "../program.ts";

const BAD_CHARACTER = /illegal character|stray ['‘]|not valid UTF-8|UTF-16/;

/** A failure that is not held against the program, such as a package that is missing here. */
export function noFault(cause: string, log = ""): StartFailure {
  return { isFault: false, cause, log };
}

/** Returns why it failed, if it did. It is confined, as its errors quote what it is told to include. */
export async function compile(launch: Launch & { confinement: Confinement }) {
  // The log is read for its causes, so it must be in English.
  const { status, output: log } = await runTool({ ...launch, env: { LANGUAGE: "en" } });
  if (status === 0) return undefined;
  if (status === null) return noFault("The compiler was stopped before it had finished.", log);
  return { isFault: true, cause: "The program does not compile.", log };
}

export function wrongEncoding(paths: string[], log: string): StartFailure | undefined {
  if (!BAD_CHARACTER.test(log) || paths.every((path) => isUtf8(readFileSync(path))))
    return undefined;
  return noFault("The program is not saved as UTF-8, and its compiler refuses it.", log);
}
