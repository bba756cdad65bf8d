// What to type. A tactic answers whatever is asked; whether it should have been is judged later.

import type { Move } from "../../core/move.ts";
import { type Range, rangeLeft } from "../../games/guess.ts";
import { glance } from "../reading/reader.ts";
import type { Answer, Run, Turn } from "../reading/turn.ts";
import type { Tactic } from "./conversation.ts";

/** A program that goes on for this many rounds more than we wanted is left. */
const OVERRUN = 60;
/** So is one that gives no clue to this many guesses in a row, or has not ended after this many. */
const GUESSES = { unheeded: 3, most: 120 };

/** `quitKeys` stop a game that never asks whether to go on. Without them, it is played to its end. */
export function rounds(
  keys: string[],
  nextMove: (last: Turn) => Move,
  wantsMore: (last: Turn) => boolean,
  ending: "leave" | "play out" | "quit" = "leave",
): Tactic {
  let overrun = 0;
  return (last) => {
    const isWanted = wantsMore(last);
    if (last.answer.kind === "no" || (!isWanted && ending === "leave")) return undefined;
    if (last.prompt?.kind === "again") return isWanted ? "go" : "stop";
    if (!isWanted && ending === "quit" && last.prompt?.stop.length) return "stop";
    if (!isWanted && overrun++ > OVERRUN) return undefined;
    const move = nextMove(last);
    return { kind: "move", move, text: `${keys[move]}` };
  };
}

/** In each of so many games, makes the `first` guesses, and then halves what the hints have left. */
export function bisecting(range: Range, first: number[], games: number): Tactic {
  return (last, run) => {
    const start = run.findLastIndex(
      ({ answer }) => answer.kind === "start" || answer.kind === "yes",
    );
    const played = run.filter(({ answer }) => answer.kind === "yes").length + 1;
    if (last.answer.kind === "no") return undefined;
    if (last.prompt?.kind === "again") return played < games ? "go" : "stop";
    const guess = nextGuess(range, first, run.slice(start));
    return guess === undefined ? undefined : { kind: "guess", guess, text: `${guess}` };
  };
}

function nextGuess(range: Range, first: number[], game: Run): number | undefined {
  const tried = game.flatMap((turn) =>
    turn.answer.kind === "guess" ? { guess: turn.answer.guess, hint: glance(turn).clue?.hint } : [],
  );
  const isIgnored =
    tried.length >= GUESSES.unheeded && tried.slice(-GUESSES.unheeded).every(({ hint }) => !hint);
  if (isIgnored || tried.length >= GUESSES.most || tried.at(-1)?.hint === "correct")
    return undefined;
  const isNew = (guess: number) => tried.every((each) => each.guess !== guess);
  const hints = tried.flatMap(({ guess, hint }) =>
    hint && hint !== "wrong" ? { guess, hint } : [],
  );
  const { min, max } = rangeLeft({ min: -Infinity, max: Infinity }, hints);
  if (min > max) return undefined;
  const [low, high] = [Math.max(min, range.min), Math.min(max, range.max)];
  if (low > high) {
    // The hints lead out of the range. If they are the wrong way round, its other end shows it.
    const beyond = max < range.min ? max - (range.min - 1 - max) : min + (min - 1 - range.max);
    const outside = Number.isFinite(max - min) && Math.floor((min + max) / 2);
    const isNear = Math.abs(beyond) < 100 * range.max;
    return [range.min, range.max, ...(outside !== false ? [outside] : isNear ? [beyond] : [])].find(
      isNew,
    );
  }
  const middle = Math.floor((low + high) / 2);
  const rest = Array.from({ length: Math.min(high - low + 1, GUESSES.most) }, (_, i) => low + i);
  return [...first, middle, ...rest].find(isNew);
}

/** Types each errand at its place among the tactic's answers. A gap lets the tactic answer. */
export function interrupting(tactic: Tactic, errands: (Answer | undefined)[]): Tactic {
  return (last, run) => {
    const own = tactic(last, run);
    const isMove = typeof own === "object";
    return (isMove && errands.shift()) || own;
  };
}
