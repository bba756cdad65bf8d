// The computer picks a number, and says "higher" or "lower" until the player finds it.

import { parseWholeNumber } from "../core/answers.ts";
import { misuse } from "../core/misuse.ts";
import { Refusal } from "../core/refusal.ts";
import { plural } from "../core/text.ts";
import { askUntilValid } from "./prompting.ts";
import { GAME_OVER, type Game, getSecretNumber, type Hint, type Steps } from "./steps.ts";

export interface Range {
  min: number;
  max: number;
}

interface Hinted {
  guess: number;
  hint: Hint;
}

export const DEFAULT_RANGE: Range = { min: 1, max: 100 };
export const RANGE_LIMIT = 1_000_000_000;
const RIGHT_CALL = "guess({ min: 1, max: 10 })";

export function guess(range: Partial<Range> = {}): Game {
  if (typeof range !== "object" || range === null || Array.isArray(range)) {
    throw misuse("a range", range, RIGHT_CALL);
  }
  const { min = DEFAULT_RANGE.min, max = DEFAULT_RANGE.max } = range;
  if (![min, max].every((end) => Number.isInteger(end) && Math.abs(end) <= RANGE_LIMIT)) {
    throw new Refusal(`min and max must be whole numbers within ±${RANGE_LIMIT}: ${RIGHT_CALL}`);
  }
  if (min > max) throw new Refusal(`min (${min}) must not be above max (${max})`);
  return findTheNumber(min, max);
}

function hintFor(guess: number, secret: number): Hint {
  if (guess === secret) return "correct";
  return secret > guess ? "higher" : "lower";
}

function* findTheNumber(min: number, max: number): Game {
  const secret = yield* getSecretNumber(min, max);
  for (let guesses = 1; ; guesses++) {
    const guess = yield* getGuess(min, max);
    if (guess === null) return "stopped";
    const hint = hintFor(guess, secret);
    yield { kind: "guess", text: describe(hint, guess, guesses), guess, hint };
    if (hint === "correct") break;
  }
  yield GAME_OVER;
  return "finished";
}

function getGuess(min: number, max: number): Steps<number | null> {
  return askUntilValid({
    expects: "number",
    prompt: `Guess a number from ${min} to ${max}: `,
    complaint: `That is not a whole number from ${min} to ${max}.`,
    parse: (answer) => parseWholeNumber(answer, min, max),
  });
}

function describe(hint: Hint, guess: number, guesses: number): string {
  if (hint === "lower") return "Too high. Go lower.";
  if (hint === "higher") return "Too low. Go higher.";
  return `Correct! The number was ${guess}. You took ${plural(guesses, "guess", "guesses")}.`;
}

/** The lowest and highest that the secret can be, going by one hint. */
export function rangeAfter(guess: number, hint: Hint): [low: number, high: number] {
  if (hint === "correct") return [guess, guess];
  return hint === "higher" ? [guess + 1, Infinity] : [-Infinity, guess - 1];
}

/** What the hints have left of a range. If they cannot all be true, its min is above its max. */
export function rangeLeft(range: Range, hints: Hinted[]): Range {
  const bounds = hints.map(({ guess, hint }) => rangeAfter(guess, hint));
  return {
    min: Math.max(range.min, ...bounds.map(([low]) => low)),
    max: Math.min(range.max, ...bounds.map(([, high]) => high)),
  };
}

/** Why an answer that the game would count is wasted, if an earlier hint rules it out. */
export function objectionTo(answer: string, range: Range, hints: Hinted[]): string | undefined {
  const guess = parseWholeNumber(answer, range.min, range.max);
  if (guess === undefined) return undefined;
  const against = hints.filter((earlier) => {
    const [low, high] = rangeAfter(earlier.guess, earlier.hint);
    return guess < low || guess > high;
  });
  const closest = against.at(-1);
  if (!closest) return undefined;
  const fault = closest.hint === "lower" ? "too high" : "too low";
  return hints.some((earlier) => earlier.guess === guess)
    ? `You already tried ${guess}, and it was ${fault}.`
    : `It cannot be ${guess}, since ${closest.guess} was ${fault}.`;
}
