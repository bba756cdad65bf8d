// How long functions are, without comments, blank lines and lone braces.

import { type Capture, contains, ofKind, type Survey } from "./survey.ts";

const MORE_THAN_BRACKETS = /[^\s{}()[\];,]/;

/** Each function once, under its name if it has one. */
export function functionsIn({ captures }: Survey): Capture[] {
  const all = ofKind(captures, "function");
  const namedLast = all.toSorted((a, b) => Number(Boolean(a.name)) - Number(Boolean(b.name)));
  const byStart = new Map(namedLast.map((each) => [each.start, each]));
  return all.filter((each) => byStart.get(each.start) === each);
}

/** A function inside it is measured apart. */
export function linesOf(code: Capture, { text, captures }: Survey): number {
  const inside = captures.filter((each) => contains(code, each));
  const nested = ofKind(inside, "function").filter(({ start }) => start !== code.start);
  const letters = text.slice(code.start, code.end).split("");
  for (const { start, end } of [...ofKind(inside, "comment", "uncounted"), ...nested]) {
    for (let i = start - code.start; i < end - code.start; i++) {
      if (letters[i] !== "\n") letters[i] = " ";
    }
  }
  const lines = letters.join("").split("\n");
  return lines.filter((line) => MORE_THAN_BRACKETS.test(line)).length;
}
