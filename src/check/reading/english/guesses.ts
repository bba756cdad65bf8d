// What a clause says of a guess, and what range a text states.

import type { Range } from "../../../games/guess.ts";
import type { Hint } from "../../../games/steps.ts";
import { words } from "./words.ts";

/** A hint, or word that a guess is wrong, with none. */
export interface Clue {
  hint: Hint | "wrong";
  isSure: boolean;
}

const UP = words("high|big|large|higher|bigger|larger|greater|above|up|more(?= than|$)|increa?se");
const DOWN = words("low|small|lower|smaller|lesser|below|down|less|decrea?se");
/** Words before the direction, which make it a description of the guess. */
const OF_THE_GUESS = words(
  "too?(?= $)|(?:your|the|that) guess(?:ed number)? (?:is|was)|you (?:have )?(?:guessed|entered|enter)|your input|^guess(?:ed)? (?:number )?(?:is|was)",
);
/** Those that make it the way to the number. */
const OF_THE_SECRET = words(
  "^(?:please |hint |now |no |nope )*(?:go|guess|try|aim|pick|choose|enter|think|select)(?! is| was)|should|needs? to|must",
  "(?:my|secret|actual|correct|random|target|hidden|right) (?:number|value) (?:is|was)",
);
const RIGHT = words(
  "(?<!the |a )correct(?:ly)?|congrat\\w*|just right|(?:thats|is|are|youre) right|right (?:guess|answer)|bingo|well done|(?:good|great|nice) (?:job|work)",
  "you(?:ve| have)? (?:successfully |finally )?(?:got|guess(?:ed)?(?= it)|guessed|found|nailed|did) (?:it|right|in|(?:the|my) (?:\\w+ )?(?:number|answer))",
  "you(?:ve| have)? (?:win|won)",
);
const WRONG = words(
  "wrong|incorrect|nope|not (?:\\w+ )?(?:correct|right|it)|cold(?:er)?|warm(?:er)?",
);
const NO_HINT = words("not|cant|cannot|if|whether|give|score|so far|guesses|last|previous");
const HEDGED = words("almost|nearly|close|not|didnt|havent|if|when|will|until");

export function clueIn(clause: string): Clue | undefined {
  const [up, down] = [UP.exec(clause), DOWN.exec(clause)];
  const direction = up ?? down;
  if (direction && !(up && down)) return wayIn(clause, direction, up !== null);
  if (WRONG.test(clause)) return { hint: "wrong", isSure: false };
  return RIGHT.test(clause) && !HEDGED.test(clause) ? { hint: "correct", isSure: true } : undefined;
}

function wayIn(clause: string, direction: RegExpExecArray, isUp: boolean): Clue | undefined {
  const [before, after] = [clause.slice(0, direction.index), clause.slice(direction.index)];
  const clue = (isOfGuess: boolean, isSure: boolean): Clue => ({
    hint: isUp === isOfGuess ? "lower" : "higher",
    isSure,
  });
  if (/\b(?:not|isnt) $/.test(before) && /^\w+ enough/.test(after)) return clue(false, true);
  if (NO_HINT.test(clause)) return undefined;
  if (/ than (?:your|that|what you)/.test(after)) return clue(false, true);
  if (/ than (?:the|my|mine)\b|^(?:above|below) (?:the|my)\b/.test(after)) return clue(true, true);
  if (/\btoo? $/.test(before)) return clue(true, !/\b(?:my|the) number is/.test(before));
  if (OF_THE_SECRET.test(before)) return clue(false, true);
  if (OF_THE_GUESS.test(before)) return clue(true, true);
  // A bare "high" describes the guess, and a bare "higher" is advice.
  const isPlain = /^(?:high|big|large|low|small)$/.test(direction[0]);
  return clue(isPlain || /\byour number\b/.test(before), false);
}

const SECRET = /(?<!your |guessed |entered )\b(?:number|answer|it|thinking of) (?:was|is) (\d+)$/;

/** The number that a program gives away, as in "the number was 37". */
export function secretIn(clause: string): number | undefined {
  const given = clause.match(SECRET)?.[1];
  return given === undefined ? undefined : Number(given);
}

const RANGE =
  /(?<![\d.])(\d{1,9})\s*(?:\(?inclusive\)?\s*)?(?:and|to|through|&|-+|~|\.\.+)\s*(\d{1,9})\b/gi;

/** A pair of numbers beside one of these is the range of something else. */
const OF_SOMETHING_ELSE =
  /^\W*(?:tries|guesses|attempts|chances|turns|lives|stars|points|players)/i;
const OF_THE_NUMBER = /number|guess|integer|between|range|think|from|^\W*\d/i;
/** With one of these, a range is not every whole number between its ends. */
export const QUALIFIED =
  /exclu|not includ|strictly|\b(?:even|odd|prime|multiples?|decimal|real|float\w*)\b/i;

/** Each range that a text gives for the number, such as "between 1 and 100". */
export function rangesIn(text: string): Range[] {
  const ranges = text.split("\n").flatMap((line) =>
    [...line.matchAll(RANGE)].flatMap(({ 0: whole, 1: min, 2: max, index }) => {
      const after = line.slice(index + whole.length);
      const isOurs = OF_THE_NUMBER.test(line) && !OF_SOMETHING_ELSE.test(after);
      return isOurs ? { min: Number(min), max: Number(max) } : [];
    }),
  );
  return ranges.filter(({ min, max }) => min < max);
}
