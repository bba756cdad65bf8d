// What to type. A tactic answers whatever is asked; whether it should have been is judged later.

import type { Move } from "../../core/move.ts";
import { type Range, rangeLeft } from "../../games/guess.ts";
import { ANY_NUMBER } from "../assignment/rules.ts";
import { glance } from "../reading/said.ts";
import type { Answer, Run, Turn } from "../reading/turn.ts";
import type { Tactic } from "./conversation.ts";

/** A program that goes on for this many rounds more than we wanted is left. */
const OVERRUN = 60;
/** So is one that gives no clue to this many guesses in a row, or has not ended after this many. */
const GUESSES = { unheeded: 3, most: 120 };
/** Hints are followed to so many times the top of the range, and no further. */
const FARTHEST = 100;

/** Once no more is wanted, it may leave at once, play the game out, or type a quit key if it can. */
export function playingRounds(
  keys: string[],
  nextMove: () => Move,
  wantsMore: (last: Turn) => boolean,
  ending: "leave" | "play out" | "quit",
): Tactic {
  let overrun = 0;
  return (last) => {
    const isWanted = wantsMore(last);
    if (last.answer.kind === "no" || (!isWanted && ending === "leave")) return undefined;
    if (last.prompt?.kind === "again") return isWanted ? "go" : "stop";
    if (!isWanted && ending === "quit" && last.prompt?.stop.length) return "stop";
    if (!isWanted && overrun++ > OVERRUN) return undefined;
    const move = nextMove();
    return { kind: "move", move, text: `${keys[move]}` };
  };
}

/** In each of so many games, makes the `first` guesses, and then halves what the hints have left. */
export function bisecting(range: Range, first: number[], games: number): Tactic {
  return (last, run) => {
    const starts = run.filter(({ answer }) => answer.kind === "start" || answer.kind === "yes");
    if (last.answer.kind === "no") return undefined;
    if (last.prompt?.kind === "again") return starts.length < games ? "go" : "stop";
    const guess = nextGuess(range, first, run.slice(run.indexOf(starts.at(-1) as Turn)));
    return guess === undefined ? undefined : { kind: "guess", guess, text: `${guess}` };
  };
}

function nextGuess(range: Range, first: number[], game: Run): number | undefined {
  const tried = game.flatMap((turn) =>
    turn.answer.kind === "guess" ? { guess: turn.answer.guess, hint: glance(turn).clue?.hint } : [],
  );
  const unheeded = tried.length - 1 - tried.findLastIndex(({ hint }) => hint);
  const isHopeless = unheeded >= GUESSES.unheeded || tried.length >= GUESSES.most;
  if (isHopeless || tried.at(-1)?.hint === "correct") return undefined;
  const hints = tried.flatMap(({ guess, hint }) =>
    hint && hint !== "wrong" ? { guess, hint } : [],
  );
  const left = rangeLeft(ANY_NUMBER, hints);
  if (left.min > left.max) return undefined;
  const within = { min: Math.max(left.min, range.min), max: Math.min(left.max, range.max) };
  const isOutside = within.min > within.max;
  const guesses = isOutside ? beyond(range, left) : [...first, middleOf(within), ...upFrom(within)];
  return guesses.find((guess) => tried.every((each) => each.guess !== guess));
}

/** The hints lead out of the range. If they are the wrong way round, its other end shows it. */
function beyond(range: Range, left: Range): number[] {
  const [below, above] = [2 * left.max - range.min + 1, 2 * left.min - range.max - 1];
  const twiceAsFar = left.max < range.min ? below : above;
  const next = Number.isFinite(left.max - left.min) ? middleOf(left) : twiceAsFar;
  return [range.min, range.max, next].filter((guess) => Math.abs(guess) < FARTHEST * range.max);
}

function middleOf({ min, max }: Range): number {
  return Math.floor((min + max) / 2);
}

/** The first numbers of a range. */
export function upFrom({ min, max }: Range, most = GUESSES.most): number[] {
  return Array.from({ length: Math.min(max - min + 1, most) }, (_, i) => min + i);
}

/** Types each errand in place of one of the tactic's moves. A gap lets the tactic move. */
export function interrupting(tactic: Tactic, errands: (Answer | undefined)[]): Tactic {
  return (last, run) => {
    const own = tactic(last, run);
    return typeof own === "object" ? (errands.shift() ?? own) : own;
  };
}
