// Tells a crash from an exit on a terminal, where a program's words and its interpreter's are mixed.

import type { Reply, Stop } from "./run.ts";

export interface Exit {
  exitCode: number;
  signal?: number;
}

/** The first line of each interpreter's report of a crash. */
const CRASH_REPORT = new RegExp(
  [
    /Traceback \(most recent call last\)|^ {2}File ".*", line \d+$/, // Python
    /Exception in thread "/, // Java
    /^.+:\d+\n.*\n *\^*\n\n?(?=[\s\S]*^Node\.js v\d)/, // Node: a place, its source and a caret
    /terminate called |terminating (due to|with) |program\.exe: .*Assertion/, // C++ and C
    /^panic: |^thread '.*' .*panicked|Unhandled exception\. |\S+:\d+:in [`']/, // Go, Rust, C#, Ruby
  ]
    .map(({ source }) => source)
    .join("|"),
  "m",
);
const TOO_DEEP = /RecursionError|StackOverflow|Maximum call stack/;
/** A missing package, window or Windows command is this machine's fault. */
const NOT_HERE =
  /ModuleNotFoundError|Cannot find (module|package) '[^./]|HeadlessException|TclError|Cannot run program|Command failed: /;
const SIGNALS: Record<number, string> = {
  4: "Illegal instruction",
  6: "Aborted",
  8: "Floating point exception",
  11: "Segmentation fault",
};
/** Windows has no signals. An exit code from here up is a fault, such as an access violation. */
const WINDOWS_FAULT = 0xc0000000;

/** An exit code alone says nothing: a C program with `void main` ends with any at all. */
export function ending(output: string, { exitCode, signal }: Exit): Reply {
  const report = exitCode || signal ? output.search(CRASH_REPORT) : -1;
  if (report >= 0) {
    const log = output.slice(report).trim();
    return { output: output.slice(0, report), stop: stopFor(log), log };
  }
  if (signal) return { output, stop: "crashed", log: SIGNALS[signal] ?? `Signal ${signal}` };
  if (isWindowsFault(exitCode)) return { output, stop: "crashed", log: `Exit code ${exitCode}` };
  return { output, stop: "exited", log: "" };
}

function stopFor(log: string): Stop {
  if (NOT_HERE.test(log)) return "unfit";
  return TOO_DEEP.test(log) ? "too-deep" : "crashed";
}

function isWindowsFault(exitCode: number): boolean {
  const code = exitCode >>> 0;
  return code >= WINDOWS_FAULT && code < WINDOWS_FAULT + 0x1000;
}
