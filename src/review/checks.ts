// Whether a record agrees with itself.

import { compareOutcome } from "../core/move.ts";
import { unseal } from "../core/seal.ts";
import { rangeAfter } from "../games/guess.ts";
import type { Hint } from "../games/steps.ts";
import { type Entry, type MoveEntry, movesOf, OUTCOME_NAMES } from "./record.ts";

export interface Place {
  file: string;
  line: number;
}

export interface Note extends Place {
  message: string;
}

export function placeText({ file, line }: Place): string {
  return `${file}:${line}`;
}

export function outcomeMismatch(entry: MoveEntry): string | undefined {
  const { player, computer } = movesOf(entry);
  const outcome = OUTCOME_NAMES[compareOutcome(computer, player)];
  if (outcome === entry.outcome) return undefined;
  return `the outcome does not match: ${entry.player} against ${entry.computer} is a ${outcome}, not a ${entry.outcome}`;
}

export function sealMismatch(entry: Entry): string | undefined {
  const secret = unseal({ sealed: entry.sealed ?? "", opened: entry.opened ?? "" });
  if (secret === undefined) return "the seal does not match its opened text";
  const fits = "computer" in entry ? secret === entry.computer : /^-?\d+$/.test(secret);
  return fits ? undefined : "the seal does not match: it holds something that was not played";
}

/** Where one game's secret number can still be, and the lines that say so. */
export class Clues {
  private low: { number: number; place?: Place } = { number: -Infinity };
  private high: { number: number; place?: Place } = { number: Infinity };

  /** Returns a note on the earlier hint, if this one cannot be true along with it. */
  add(guess: number, hint: Hint, place: Place): Note | undefined {
    const [low, high] = rangeAfter(guess, hint);
    const tooHigh = low > this.high.number;
    const tooLow = high < this.low.number;
    const clash = (tooHigh && this.high.place) || (tooLow && this.low.place);
    if (low > this.low.number || tooLow) this.low = { number: low, place };
    if (high < this.high.number || tooHigh) this.high = { number: high, place };
    if (!clash) return undefined;
    return { ...clash, message: `the hint does not match ${placeText(place)}` };
  }
}
