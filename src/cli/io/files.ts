import { openSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { Refusal } from "../../core/refusal.ts";

/** The system's words for a failure, such as "no space left on device". */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Opens a file for writing, and keeps what it holds. */
export function openOrRefuse(path: string, flags: "a" | "a+"): number {
  try {
    return openSync(path, flags);
  } catch (error) {
    throw new Refusal(`cannot write '${path}': ${causeOf(error)}`);
  }
}
