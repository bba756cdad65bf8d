// Why a bot failed, in words: all of it for the host, and for the public only what is ours.

import type { Crash } from "./crash.ts";

export interface Failure {
  reason: string;
  crash?: Crash | undefined;
}

/** Each follows "it". A reason's other words may quote the bot or name a path. */
const OUR_REASONS = [
  /^exited with code \d+/,
  /^was ended by SIG[A-Z]+/,
  /^did not answer within [\d.]+ s( and what was left of its bank of \d+ s)?/,
  /^ran out of memory/,
  /^flooded its output with unasked answers/,
  /^could not be started/,
];

/** Errors that the languages themselves name. Any other name is from the bot's source. */
const STANDARD_ERRORS = new Set(
  `AssertionError AttributeError EOFError FileNotFoundError ImportError IndentationError IndexError
  KeyError MemoryError ModuleNotFoundError NameError OSError OverflowError PermissionError
  RecursionError RuntimeError StopIteration SyntaxError SystemExit TabError TypeError
  UnboundLocalError ValueError ZeroDivisionError RangeError ReferenceError
  ArithmeticException ArrayIndexOutOfBoundsException IllegalArgumentException IllegalStateException
  IndexOutOfBoundsException InputMismatchException NoSuchElementException NullPointerException
  NumberFormatException StackOverflowError StringIndexOutOfBoundsException`.split(/\s+/),
);

/** It follows "it". An error takes the place of an exit code, and any advice stays. */
export function causeText(reason: string, error: string | null | undefined): string {
  if (!error) return reason;
  return reason.replace(/^[^;]*/, () => `failed with ${error.replace(/\.$/, "")}`);
}

/** The cause, and then its place. */
export function failureText({ reason, crash }: Failure): string {
  return crash ? causeText(reason, crash.error) + placeText(crash) : reason;
}

/** Empty, or as in " (bot.py, line 7)". */
export function placeText({ file, line }: Pick<Crash, "file" | "line">): string {
  const parts = [file, line && `line ${line}`].filter(Boolean);
  return parts.length > 0 ? ` (${parts.join(", ")})` : "";
}

/** An error without its message: "KeyError". */
export function kindOf(error: string): string {
  return `${error.split(/: |:$/)[0]}`;
}

/** Made from words that we know, and not by taking out those that look private. */
export function publicFailure({ reason, crash }: Failure): Failure {
  if (reason.startsWith("answered")) return { reason: "answered something that is not a move" };
  const ours = OUR_REASONS.map((words) => reason.match(words)?.[0]).find(Boolean) ?? "failed";
  if (!crash) return { reason: ours };
  const kind = kindOf(crash.error);
  const error = STANDARD_ERRORS.has(kind) ? kind : "an error";
  return { reason: ours, crash: { error, file: null, line: crash.line } };
}
