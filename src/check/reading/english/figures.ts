// Which count each number in a line is labelled as.

import type { CountName } from "../../assignment/rules.ts";
import { COMPUTER, YOU } from "./words.ts";

const SCORED =
  "(?: ?(?:have|has|total|final|current|score|scored|points?|won|wins?|is|was|count))*";
const TRIES = "(?:guess|guesses|try|tries|attempts?|turns?|trials?)";

/** What stands before a number, and what after it. */
const LABELS: [CountName, before: RegExp, after: RegExp][] = [
  ["wins", new RegExp(`\\b${YOU}${SCORED} $`), /^(?! to \d| \d| points?$)/],
  ["losses", new RegExp(`\\b(?:${COMPUTER}|my)${SCORED} $`), /^(?! to \d| \d| points?$)/],
  ["losses", new RegExp(`\\b${YOU} lost $`), /^ (?:rounds?|times?)/],
  ["guesses", /\b(?:took|in|after)(?: you| only| just)* $/, new RegExp(`^ ${TRIES}`)],
];
const LISTED: [CountName, RegExp][] = [
  ["wins", /^wins?$/],
  ["losses", /^lo(?:sses|ss|ses)$/],
  ["ties", /^(?:ties?|draws?)$/],
];

/** `line` is simplified, and the number is its word at `place`. */
export function labelOf(line: string[], place: number): CountName | undefined {
  // A tally of whole games is not the score of this one.
  if (line.some((word) => /^(?:games|matches|sets)$/.test(word))) return undefined;
  const before = `${line.slice(0, place).join(" ")} `;
  const after = ` ${line.slice(place + 1).join(" ")}`.trimEnd();
  const labelled = LABELS.find(([, left, right]) => left.test(before) && right.test(after));
  if (labelled) return labelled[0];
  // "3 wins 2 losses" and "wins 3 losses 2" are told apart by how they end.
  const namesFollow = !/^\d+$/.test(`${line.at(-1)}`);
  return LISTED.find(([, name]) => name.test(`${line[place + (namesFollow ? 1 : -1)]}`))?.[0];
}
