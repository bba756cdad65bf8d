// What the checks go by, and what they come to.

import { LOSS, TIE, WIN } from "../../core/move.ts";
import type { Assignment } from "../assignment/assignment.ts";
import type { Rules } from "../assignment/rules.ts";
import type { ReadRun, ReadTurn, Turn } from "../reading/turn.ts";

export interface Evidence {
  /** Absent under `any`. */
  assignment: Assignment | undefined;
  /** The assignment's, or else the loosest for the game that it is. */
  rules: Rules;
  /** Its keys for the three moves. */
  keys: string[];
  /** Whether the keys, or the range, are given by the program or the assignment, and not guessed. */
  isStated: boolean;
  /** All up to its first question for a move or a guess. */
  opening: Turn;
  /** Runs with the program's own keys. The logic is judged on these. */
  plain: ReadRun[];
  /** Runs with bad input, and with the assignment's keys in each case. */
  probes: ReadRun[];
}

export interface Ruling {
  status: "pass" | "fail" | "unknown";
  message: string;
  /** A few lines of the game, with what was typed. */
  transcript: string;
  /** More play could change it. */
  wantsMore?: boolean | undefined;
}

export const OUTCOME_WORDS = {
  [WIN]: "you won",
  [LOSS]: "the computer won",
  [TIE]: "it was a tie",
};

const LINES_SHOWN = 14;
const LINE_SHOWN = 200;

export function pass(message: string): Ruling {
  return { status: "pass", message, transcript: "" };
}

export function fail(message: string, turn?: Turn): Ruling {
  return { status: "fail", message, transcript: transcript(turn) };
}

export function unknown(message: string, turn?: Turn): Ruling {
  return { status: "unknown", message, transcript: transcript(turn) };
}

export function unreached(what: string, wantsMore = true): Ruling {
  return { ...unknown(`${what} was never reached.`), wantsMore };
}

export function isUnreached({ status, wantsMore }: Ruling): boolean {
  return status === "unknown" && wantsMore !== undefined;
}

/** The program said something wrong, unless we misread it. */
export function misspoke(message: string, turn: Turn, isSure: boolean): Ruling {
  return isSure ? fail(message, turn) : unknown(`It may have been misread. ${message}`, turn);
}

/** The program left something out, unless it is in a line that we could not read. */
export function omitted(message: string, turn: ReadTurn): Ruling {
  const { unread } = turn.said;
  return unread === undefined
    ? fail(message, turn)
    : unknown(`The line ${quote(unread)} could not be read.`, turn);
}

/** A failure outweighs a doubt. */
export function worst(rulings: (Ruling | undefined)[]): Ruling | undefined {
  return rulings.find((ruling) => ruling?.status === "fail") ?? rulings.find(Boolean);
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
  const isAfterBad = last.previous?.answer.kind === "bad" && last.answer.kind !== "bad";
  const turns = isAfterBad ? [last.previous as Turn, last] : [last];
  const prompt = turns[0]?.previous?.screen.split(/\n(?=.*\S)/).at(-1) ?? "";
  const text = turns.map(({ answer, screen }) => `${answer.text}\n${screen}`).join("");
  const lines = `${prompt}${text}\n${last.log}`.split("\n").filter((line) => line.trim() !== "");
  const middle = lines.length - LINES_SHOWN;
  if (middle > 1) lines.splice(LINES_SHOWN / 2, middle, "…");
  return lines.map((line) => shorten(line.trimEnd())).join("\n");
}
