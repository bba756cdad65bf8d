// Tells a crash from an exit on a terminal, where a program's words and its interpreter's are mixed.

import type { Reply, Stop } from "./run.ts";

export interface Exit {
  exitCode: number;
  signal?: number;
}

/** The first line of each interpreter's report of a crash. */
const CRASH_REPORTS = [
  /Traceback \(most recent call last\)|^ {2}File ".*", line \d+$|^SyntaxError: /m, // Python
  /Exception in thread "/, // Java
  /(?<!\S)(file:|node:|\/|[A-Z]:\\).*:\d+\n.*\n\s*\^+\n(?=[\s\S]*^Node\.js v\d)/m, // Node, with source
  /^\w*Error\b(?=[\s\S]*^Node\.js v\d)/m, // Node, without
  /<--- Last few GCs --->|^FATAL ERROR: |^#\n# Fatal /m, // Node, out of memory
  /terminate called |terminating (due to|with) |program\.exe: .*Assertion/, // C++ and C
  /^panic: |^thread '.*' .*panicked|Unhandled exception\. |^\S+:\d+:in [`']/m, // Go, Rust, C#, Ruby
];
/** Lines of a report that say nothing about the student's code. */
const INTERNALS =
  /^(node:.*\n.*\n\s*\^+|\s+at .*(node:|node_modules|java\.base\/|<anonymous>\)).*|Node\.js v.*)\n?/gm;
const TOO_DEEP = /RecursionError|StackOverflow|Maximum call stack/;
/** What this machine lacks is no fault of the program's. */
const NOT_HERE = [
  /ModuleNotFoundError|Cannot find (module|package) '[^./]/, // A package
  /SyntaxError: .*(Non-UTF-8|null bytes)/, // An encoding
  /HeadlessException|TclError/, // A window
  /Cannot run program|Command failed: /, // A command of Windows, such as `cls`
  /ReferenceError: (prompt|alert|confirm|window|document) /, // A browser
];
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
  const report = CRASH_REPORTS.map((sign) => output.search(sign)).find((place) => place >= 0);
  if (report !== undefined && (exitCode || signal)) {
    const log = output.slice(report).replace(INTERNALS, "").trim();
    return { output: output.slice(0, report), stop: stopFor(log), log };
  }
  if (signal) return { output, stop: "crashed", log: SIGNALS[signal] ?? `Signal ${signal}` };
  if (isWindowsFault(exitCode)) return { output, stop: "crashed", log: `Exit code ${exitCode}` };
  return { output, stop: "exited", log: "" };
}

function stopFor(log: string): Stop {
  if (NOT_HERE.some((sign) => sign.test(log))) return "unfit";
  return TOO_DEEP.test(log) ? "too-deep" : "crashed";
}

function isWindowsFault(exitCode: number): boolean {
  const code = exitCode >>> 0;
  return code >= WINDOWS_FAULT && code < WINDOWS_FAULT + 0x1000;
}
