// Narrows down a number from the hints that guesses have got.

import type { Range } from "../../games/guess.ts";
import { numberOf, numbersIn } from "../reading/text.ts";
import { replyAt, type Turn } from "../reading/turn.ts";
import type { Side } from "../reading/votes.ts";

export interface Guess {
  guess: number;
  side: Side | undefined;
  turn: Turn;
  /** The game ended here, though another may have begun. */
  isLast: boolean;
}

/** The numbers that the hints so far leave. */
export function leftBy(guesses: Guess[], { min, max }: Range): Range {
  const on = (side: Side) => guesses.filter((each) => each.side === side).map(({ guess }) => guess);
  return {
    min: Math.max(min - 1, ...on("low")) + 1,
    max: Math.min(max + 1, ...on("high")) - 1,
  };
}

/** The untried number nearest the middle of what is left. With no hint, one that was shown first. */
export function bisect(guesses: Guess[], range: Range, needsHints: boolean): number | undefined {
  const last = guesses.at(-1);
  if (last && !last.side && needsHints) return undefined;
  const { min, max } = leftBy(guesses, range);
  const shown = last && !last.side ? numbersIn(replyAt(last.turn)).map(numberOf) : [];
  const middle = Math.floor((min + max) / 2);
  const near = Array.from({ length: guesses.length + 1 }, (_, i) => [middle - i, middle + i + 1]);
  const isOpen = (n: number) => n >= min && n <= max && !guesses.some(({ guess }) => guess === n);
  return [...shown.filter(Number.isInteger), ...near.flat()].find(isOpen);
}

/** One past the end of the range, if the hints put the number beyond that end. */
export function beyond(guesses: Guess[], range: Range): number | undefined {
  const { min, max } = leftBy(guesses, range);
  if (min > range.max) return range.max + 1;
  return max < range.min ? range.min - 1 : undefined;
}
