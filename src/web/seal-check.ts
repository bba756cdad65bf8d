// What to say of a text that a player has put in the box that checks seals.

import { hash, type Seal } from "../core/seal.ts";

/** How much of a seal the board shows. */
export const SHORT_SEAL = 8;

/** Matches an opened text, even in a command or a record line: "rock:" and 32 hex digits. */
const OPENED = /\b\w+:[\da-f]{32}\b/i;
/** Matches a whole seal, even in what a tool prints: "f49e…7492  -". */
const WHOLE_SEAL = /\b[\da-f]{64}\b/i;
/** Matches the start of a seal, even in the board's own line: "f49e5c03 held rock". */
const SEAL_START = new RegExp(`(?<![\\w:])[\\da-f]{${SHORT_SEAL},64}\\b`, "i");

export interface KnownSeals {
  waiting: string | undefined;
  last: Seal;
  earlier: Seal[];
}

export interface Reply {
  /** Absent unless the text is one that the page knows. */
  verdict?: string;
  explanation?: string;
  /** A hash or an opened text, which ends the explanation. */
  code?: string;
}

/** Says "does not match" only of a broken seal, so that a slip never looks like cheating. */
export function checkText(input: string, known: KnownSeals): Reply {
  const text = input.trim();
  if (text === "") return { explanation: "Paste an opened text, or a seal." };
  const opened = text.match(OPENED)?.[0];
  if (opened) return checkOpened(opened, known);
  return recogniseSeal(text, known) ?? unknownText(text);
}

function checkOpened(opened: string, { last, earlier }: KnownSeals): Reply {
  const seal = [last, ...earlier].find((each) => each.opened === opened);
  if (!seal) return unknownText(opened);
  const code = hash(opened);
  const result = code === seal.sealed ? "matches" : "does not match";
  const which = seal === last ? "the last seal" : "an earlier seal";
  return { verdict: `It ${result} ${which}.`, explanation: "Its SHA-256 is", code };
}

function recogniseSeal(text: string, { waiting, last, earlier }: KnownSeals): Reply | undefined {
  const start = text.match(SEAL_START)?.[0].toLowerCase();
  if (!start) return undefined;
  if (waiting?.startsWith(start))
    return { verdict: "That is the seal of the choice still hidden." };
  const seal = [last, ...earlier].find(({ sealed }) => sealed.startsWith(start));
  if (seal) {
    const verdict = seal === last ? "That is the seal just opened." : "That is an earlier seal.";
    return { verdict, explanation: "It is the SHA-256 of", code: seal.opened };
  }
  if (!WHOLE_SEAL.test(text)) return undefined;
  return {
    explanation:
      "That is no seal kept in this browser. If a tool printed it, check that the tool had the whole text, with no newline after it.",
  };
}

function unknownText(text: string): Reply {
  return {
    explanation: "No seal kept in this browser held that exact text. Its SHA-256 is",
    code: hash(text),
  };
}
