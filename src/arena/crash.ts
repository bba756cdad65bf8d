// The uncaught error that ended a bot. Each runtime has a sign for one, which a handled error lacks.

/** The error's first line, and its innermost place in the bot's own code. */
export interface Crash {
  error: string;
  file: string | null;
  line: number | null;
}

interface Trace {
  /** The line of the log at which it begins. */
  start: number;
  error: string;
  /** Lines that may name a place, innermost first. */
  frames: string[];
}

const PYTHON_FRAME = /^ +File "(.+)"(?:, line (\d+))?/;
/** Matches "  at move (bot.js:3:5)", "  at Bot.main(Bot.java:7)" and "file://bot.mjs:3". */
const OTHER_FRAME = /^\s*(?:at (?:[^(]*\()?)?(?:file:\/\/)?(.+?\.(?:[cm]?[jt]s|java)):(\d+)/;
const LIBRARY = /-packages|[\\/]lib[\\/]python|node_modules|dist[\\/]command|"<|\bjava\.\w+\//i;
const LAST_LINES = 3;
const LONGEST_ERROR = 300;

export function crashIn(reason: string, log: string): Crash | undefined {
  const trace = traceIn(reason, linesOf(log));
  if (!trace) return undefined;
  const places = trace.frames
    .filter((frame) => !LIBRARY.test(frame))
    .map((frame) => frame.match(PYTHON_FRAME) ?? frame.match(OTHER_FRAME));
  const [, file, line] = places.find(Boolean) ?? [];
  return {
    error: trace.error.trim().slice(0, LONGEST_ERROR),
    file: file?.replace(/^\.[\\/]/, "") ?? null,
    line: line ? Number(line) : null,
  };
}

/** Sets apart what may explain a forfeit: its trace, or else its last lines since any other trace. */
export function splitLog(reason: string, log: string): { before: string; last: string } {
  const lines = linesOf(log);
  const start =
    traceIn(reason, lines)?.start ?? Math.max(afterLastTrace(lines), lines.length - LAST_LINES);
  return { before: lines.slice(0, start).join("\n"), last: lines.slice(start).join("\n") };
}

/** After a time-out or a wrong answer, any error in the log is one that the bot survived. */
export function endedItself(reason: string): boolean {
  return /^(exited with code [1-9]|was ended by SIGABRT)/.test(reason);
}

function linesOf(log: string): string[] {
  return log.trimEnd().split(/\r?\n/);
}

function traceIn(reason: string, lines: string[]): Trace | undefined {
  if (!endedItself(reason)) return undefined;
  return (
    python(lines) ??
    plainNode(lines) ??
    headedBy(/^Uncaught (.*)/, lines) ??
    headedBy(/^Exception in thread "main" (?:(?:java|jdk)\.(?:[a-z]+\.)*)?(.*)/, lines) ??
    headedBy(/^terminate called after throwing an instance of '(.*)'/, lines)
  );
}

/** Our host for JavaScript, Java and C++ each put words of their own before the error. */
function headedBy(head: RegExp, lines: string[]): Trace | undefined {
  const start = lines.findLastIndex((line) => head.test(line));
  const error = lines[start]?.match(head)?.[1];
  return error === undefined ? undefined : { start, error, frames: lines.slice(start + 1) };
}

/** Node begins with the place, and ends with its version. */
function plainNode(lines: string[]): Trace | undefined {
  if (!lines.at(-1)?.startsWith("Node.js v")) return undefined;
  const start = lines.findLastIndex((line) => /^\S.*:\d+$/.test(line));
  const frames = lines.slice(Math.max(start, 0), -1);
  // The first two lines are the place and its code.
  const error = frames.slice(2).find((line) => /^[^\s^]/.test(line));
  return error === undefined ? undefined : { start: Math.max(start, 0), error, frames };
}

/** Only a traceback that ends the log. Our hosts print one for `sys.exit` too. */
function python(lines: string[]): Trace | undefined {
  const end = lines.findLastIndex(isUnindented);
  const head = lines.slice(0, end).findLastIndex(isUnindented);
  const frames = lines.slice(head + 1, end).filter((line) => PYTHON_FRAME.test(line));
  if (end < 0 || frames.length === 0) return undefined;
  const start = lines[head]?.includes("Traceback") ? head : head + 1;
  return { start, error: `${lines[end]}`, frames: frames.reverse() };
}

function afterLastTrace(lines: string[]): number {
  const frame = lines.findLastIndex((line) => PYTHON_FRAME.test(line) || /^\s+at /.test(line));
  if (!PYTHON_FRAME.test(lines[frame] ?? "")) return frame + 1;
  // Python names the error below its frames.
  const error = lines.findIndex((line, i) => i > frame && isUnindented(line));
  return error < 0 ? lines.length : error + 1;
}

function isUnindented(line: string): boolean {
  return /^\S/.test(line);
}
