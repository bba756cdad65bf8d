// Finds the blanks in a message: the places at which its printings differ, and what they follow.

import { COUNT_NAMES } from "../assignment/rules.ts";
import { tracks } from "../judging/counts.ts";
import type { Cue } from "../judging/cues.ts";
import { COMPUTER, moveSpelt, words } from "../reading/english/words.ts";
import type { Line } from "../reading/lexicon.ts";
import { moveTyped, type ReadTurn } from "../reading/turn.ts";

export interface Printed {
  line: Line;
  cue: Cue;
}

/** What stood at one place of a message, in one turn. */
type Value = Cue & { value: string };

/** A number with no more values than this is written out, as the digit of a move is. */
const FEW = 3;

export function partsOf({ text }: Line): string[] {
  return text.trim().split(/(\d+|\p{L}+)/u);
}

/** `alike` differ only in their moves and numbers. Returns how to write one of them. */
export function withBlanks(alike: Printed[]): (line: Line) => string {
  const parts = alike.map(({ line }) => partsOf(line));
  const blanks: (string | undefined)[] = [];
  for (const place of parts[0]?.keys() ?? []) {
    const values = alike.map(({ cue }, i) => ({ ...cue, value: `${parts[i]?.[place]}` }));
    const kinds = new Set(values.map(({ value }) => value)).size;
    if (kinds === 1) blanks.push(undefined);
    else if (/^\d/.test(`${values[0]?.value}`)) blanks.push(numberBlank(values, kinds));
    else {
      const sinceBlank = parts[0]?.slice(blanks.findLastIndex(Boolean) + 1, place) ?? [];
      blanks.push(moveBlank(values, sinceBlank.join("")));
    }
  }
  return (line) => {
    const marked = partsOf(line).map((part, i) => (blanks[i] ? `\0${blanks[i]}\0` : part));
    // The answer's own braces must not be taken for blanks.
    const text = marked.join("").replace(/\{[^{}\0]*\}/g, "{any}");
    return text.replace(/\0(\w+)\0/g, "{$1}");
  };
}

/** In a tie, only the words before it can say whose move it is. */
function moveBlank(values: Value[], before: string): string | undefined {
  const isPlayer = values.every(({ turn, value }) => moveSpelt(value) === moveTyped(turn));
  const isComputer = values.every(({ turn, value }) => moveSpelt(value) === turn.said.computer);
  if (isComputer && (!isPlayer || words(COMPUTER).test(before.toLowerCase()))) return "computer";
  return isPlayer ? "player" : undefined;
}

function numberBlank(values: Value[], kinds: number): string | undefined {
  const slot = values.flatMap(({ due, value }) => {
    const figure = { slot: "", value: Number(value), label: undefined, isSure: false };
    return due ? { due, figure } : [];
  });
  const count = COUNT_NAMES.find((name) => tracks(slot, name));
  if (count) return count;
  if (values.every(({ turn, value }) => value === secretIn(turn))) return "secret";
  return kinds > FEW ? "any" : undefined;
}

function secretIn({ answer, said }: ReadTurn): string | undefined {
  return said.clue?.hint === "correct" ? answer.text : said.secret?.toString();
}
