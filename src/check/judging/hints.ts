// The check `results`, for a guessing game.

import { type Range, rangeLeft } from "../../games/guess.ts";
import { ANY_NUMBER } from "../assignment/rules.ts";
import type { Line } from "../reading/lexicon.ts";
import { isWhole, type ReadRun, type ReadTurn } from "../reading/turn.ts";
import {
  type Evidence,
  misspoke,
  omitted,
  pass,
  type Ruling,
  unreached,
  worst,
} from "./evidence.ts";

export type Guessed = ReadTurn & { answer: { kind: "guess" } };

/** A reply that has not come in so many games does not come. */
const AMPLE = 100;

export function hints({ plain }: Evidence): Ruling {
  const games = gamesIn(plain).flat();
  const fault = worst(games.map(hintFault));
  if (fault) return fault;
  const seen = new Set(games.flat().map(({ said }) => said.clue?.hint));
  const unseen = (["correct", "lower", "higher"] as const).find((hint) => !seen.has(hint));
  if (!unseen) return pass("Every hint agreed with the number.");
  const what = unseen === "correct" ? "A right guess" : `The hint to go ${unseen}`;
  return unreached(what, games.length < AMPLE);
}

/** For each run, the guesses at each number. */
export function gamesIn(runs: ReadRun[]): Guessed[][][] {
  // A line that never follows a first guess that missed, such as "Once more!", may begin a new game.
  const firsts = runs.flatMap((run) => run.find(({ answer }) => answer.kind === "guess") ?? []);
  const misses = firsts.filter((turn) => !endsGame(turn));
  const usual = new Set(misses.flatMap(({ lines }) => lines.map(({ shape }) => shape)));
  const isUnusual = ({ shape, clauses }: Line) =>
    !usual.has(shape) && !clauses.some((c) => c.clue?.isSure);
  return runs.map((run) => {
    const games: Guessed[][] = [[]];
    for (const turn of run.filter(({ answer }) => answer.kind !== "bad")) {
      const isGuess = turn.answer.kind === "guess" && (isWhole(turn) || turn.said.clue);
      if (isGuess) games.at(-1)?.push(turn as Guessed);
      if (endsGame(turn) || turn.lines.some(isUnusual)) games.push([]);
    }
    return games.filter(({ length }) => length > 0);
  });
}

/** A new level may have drawn a new number. */
function endsGame({ said, asides }: ReadTurn): boolean {
  const isDecided = said.clue?.hint === "correct" || said.claims.some(({ isSure }) => isSure);
  const isReset = asides.some(({ typed }) => /\d/.test(typed));
  return isDecided || isReset || said.secret !== undefined || said.next === "again";
}

/** A number outside the stated range is a fault of `random`, so the hints need only agree. */
function hintFault(game: Guessed[]): Ruling | undefined {
  let left = ANY_NUMBER;
  let isSure = true;
  for (const turn of game) {
    const { guess } = turn.answer;
    const { clue, secret, complains, next } = turn.said;
    const isIgnored = !clue && !complains && next === "move" && turn !== game.at(-1);
    if (isIgnored && guess >= 1) return omitted(`You guessed ${guess}, but got no hint.`, turn);
    const before = left;
    if (clue && clue.hint !== "wrong") {
      left = rangeLeft(left, [{ guess, hint: clue.hint }]);
      isSure &&= clue.isSure;
    }
    if (left.min > left.max) {
      const said = clue?.hint === "correct" ? "that it was right" : `to go ${clue?.hint}`;
      const deed = `You guessed ${guess}, but the program said ${said}.`;
      const isOneWay = !Number.isFinite(before.max - before.min);
      const advice = isOneWay ? " Are the hints the wrong way round?" : "";
      return misspoke(`The hints had left ${describe(before)}. ${deed}${advice}`, turn, isSure);
    }
    if (secret !== undefined && (secret < left.min || secret > left.max)) {
      const deed = `the program said that the number was ${secret}.`;
      return misspoke(`The hints had left ${describe(left)}, but ${deed}`, turn, isSure);
    }
  }
  return undefined;
}

function describe({ min, max }: Range): string {
  if (min === max) return `only ${min}`;
  if (min === -Infinity) return `${max} or less`;
  return max === Infinity ? `${min} or more` : `${min} to ${max}`;
}
