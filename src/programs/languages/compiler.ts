// Runs a compiler, and says whose fault it is when it fails.

import { isUtf8 } from "node:buffer";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { Obstacle } from "../program.ts";
import { adopt, HAS_GROUPS, killGroup, RUN_MARK } from "../reaper.ts";
import type { SourceFile } from "../sources.ts";

/** Only for a compiler that would never finish. Reaching it is nobody's fault. */
const PATIENCE_MS = 600_000;
const LOG_LIMIT = 100_000;
const BAD_CHARACTER = /illegal character|stray '|not valid UTF-8|UTF-16/;

export function excuse(cause: string, log = ""): Obstacle {
  return { isFault: false, cause, log };
}

/** Gives nothing if all went well. */
export async function compile(file: string, args: string[], cwd: string) {
  // The log is read for its causes, so it must be in English.
  const env = { ...process.env, ...RUN_MARK, LANGUAGE: "en" };
  const child = spawn(file, args, { cwd, env, detached: HAS_GROUPS, windowsHide: true });
  let log = "";
  const keep = (text: string) => {
    if (log.length < LOG_LIMIT) log += text;
  };
  child.stdin.end();
  child.stdout.setEncoding("utf8").on("data", keep);
  child.stderr.setEncoding("utf8").on("data", keep);
  await once(child, "spawn");
  const pid = child.pid as number;
  adopt(pid);
  const timer = setTimeout(killGroup, PATIENCE_MS, pid);
  const [status] = await once(child, "close");
  clearTimeout(timer);
  killGroup(pid);
  if (status === 0) return undefined;
  if (status === null) return excuse("The compiler was stopped before it had finished.", log);
  return { isFault: true, cause: "The program does not compile.", log };
}

export function wrongEncoding(sources: SourceFile[], log: string): Obstacle | undefined {
  const isRefused = ({ path, text }: SourceFile) =>
    text.includes("\0") || (BAD_CHARACTER.test(log) && !isUtf8(readFileSync(path)));
  if (!sources.some(isRefused)) return undefined;
  return excuse("The program is not saved as UTF-8, and its compiler refuses it.", log);
}
