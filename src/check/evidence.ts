// What the checks go by, and what they come to.

import type { ListedGame } from "../games/index.ts";
import type { Reader } from "./reading/reader.ts";
import type { Run, Turn } from "./running/runner.ts";

export interface Evidence {
  game: ListedGame;
  reader: Reader;
  /** Runs with valid answers only, in a case that the program takes. The logic is judged on these. */
  plain: Run[];
  /** Runs that tried bad input, the other case or the ends of the range. */
  probes: Run[];
}

export interface Finding {
  status: "pass" | "fail" | "unknown";
  message: string;
  /** A few lines of the game, with what was typed. */
  transcript: string;
  /** More play could settle it. */
  isUnreached?: true;
}

const LINES_SHOWN = 14;
const LINE_SHOWN = 200;

export function pass(message: string): Finding {
  return { status: "pass", message, transcript: "" };
}

export function fail(message: string, turn?: Turn): Finding {
  return { status: "fail", message, transcript: transcript(turn) };
}

export function unknown(message: string, turn?: Turn): Finding {
  return { status: "unknown", message, transcript: transcript(turn) };
}

export function unreached(what: string): Finding {
  return { ...unknown(`${what} was never reached.`), isUnreached: true };
}

/** The program said something wrong, unless we misread it. */
export function misspoke(message: string, turn: Turn): Finding {
  const doubtful = turn.said.lines.find((line) => line.isDoubtful);
  return doubtful ? unreadable(doubtful.text, turn) : fail(message, turn);
}

/** The program left something out, unless it is in a line that we could not read. */
export function omitted(message: string, turn: Turn): Finding {
  const { unread } = turn.said;
  return unread === undefined ? misspoke(message, turn) : unreadable(unread, turn);
}

function unreadable(line: string, turn: Turn): Finding {
  return unknown(`The line ${quote(line)} is not in the wording, and could not be read.`, turn);
}

/** A failure outweighs a doubt. */
export function worst(findings: (Finding | undefined)[]): Finding | undefined {
  return findings.find((finding) => finding?.status === "fail") ?? findings.find(Boolean);
}

/** A run's turns, less one that was cut short, and so is no evidence of the program's logic. */
export function wholeTurns({ turns, end }: Run): Turn[] {
  const isCut = end === "crashed" || end === "flooded" || end === "out-of-time";
  return isCut ? turns.slice(0, -1) : turns;
}

export function quote(line: string): string {
  return `"${shorten(line.trim())}"`;
}

function shorten(line: string): string {
  return line.length > LINE_SHOWN ? `${line.slice(0, LINE_SHOWN)}…` : line;
}

/** The turn with its prompt, and the turn before it if that was bad input. */
function transcript(last: Turn | undefined): string {
  if (!last) return "";
  const turns =
    last.previous?.answer.kind === "bad" && last.answer.kind !== "bad"
      ? [last.previous, last]
      : [last];
  const opening = turns[0]?.previous?.output.split(/\n(?=.*\S)/).at(-1);
  const text = turns.map(({ answer, output }) => `${answer.text}\n${output}`).join("");
  const lines = `${opening ?? ""}${text}`.split("\n").filter((line) => line.trim() !== "");
  const middle = lines.length - LINES_SHOWN;
  if (middle > 1) lines.splice(LINES_SHOWN - 3, middle, "…");
  return lines.map((line) => shorten(line.trimEnd())).join("\n");
}
