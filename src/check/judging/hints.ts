// The check `results`, for a guessing game.

import { type Range, rangeLeft } from "../../games/guess.ts";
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

/** A number outside the stated range is a fault of `random`, so the hints need only agree. */
const ANY_NUMBER: Range = { min: -Infinity, max: Infinity };

export function hints({ plain }: Evidence): Ruling {
  const games = plain.flatMap(gamesIn);
  const fault = worst(games.map(hintFault));
  if (fault) return fault;
  const seen = new Set(games.flat().map(({ said }) => said.clue?.hint));
  if (!seen.has("correct")) return unreached("A right guess");
  const unseen = (["lower", "higher"] as const).find((hint) => !seen.has(hint));
  return unseen
    ? unreached(`The hint to go ${unseen}`)
    : pass("Every hint agreed with the number.");
}

/** The guesses at each number. An aside may have drawn a new one, as a new level does. */
export function gamesIn(run: ReadRun): Guessed[][] {
  const games: Guessed[][] = [[]];
  for (const turn of run) {
    const { answer, said, asides } = turn;
    if (answer.kind === "guess" && (isWhole(turn) || said.clue))
      games.at(-1)?.push(turn as Guessed);
    const isOver =
      said.secret !== undefined ||
      said.claims.some(({ isSure }) => isSure) ||
      said.next === "again";
    const isReset = asides.some(({ typed }) => /\d/.test(typed));
    if (isOver || isReset || said.clue?.hint === "correct") games.push([]);
  }
  return games.filter(({ length }) => length > 0);
}

function hintFault(game: Guessed[]): Ruling | undefined {
  let range = ANY_NUMBER;
  let isSure = true;
  for (const turn of game) {
    const {
      answer: { guess },
      said: { clue, secret, complains, next },
    } = turn;
    const guessed = `You guessed ${guess}`;
    const isMissing = !clue && !complains && next === "move" && turn !== game.at(-1);
    if (isMissing && guess >= 1) return omitted(`${guessed}, but the program gave no hint.`, turn);
    const before = range;
    if (clue && clue.hint !== "wrong") {
      range = rangeLeft(range, [{ guess, hint: clue.hint }]);
      isSure &&= clue.isSure;
    }
    if (range.min > range.max) {
      const said = clue?.hint === "correct" ? "that it was right" : `to go ${clue?.hint}`;
      return misspoke(
        `The hints had left ${describe(before)}. ${guessed}, but the program said ${said}.`,
        turn,
        isSure,
      );
    }
    if (secret !== undefined && (secret < range.min || secret > range.max)) {
      return misspoke(
        `The hints had left ${describe(range)}, but the program said that the number was ${secret}.`,
        turn,
        isSure,
      );
    }
  }
  return undefined;
}

function describe({ min, max }: Range): string {
  if (min === max) return `only ${min}`;
  if (min === -Infinity) return `${max} or less`;
  return max === Infinity ? `${min} or more` : `${min} to ${max}`;
}
