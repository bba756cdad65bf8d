// The ends of a range: whether each is taken as a guess and is drawn, and nothing past them is.

import { without } from "../../core/lists.ts";
import { LOSS } from "../../core/move.ts";
import { MAX_SEED, type Random } from "../../core/random.ts";
import type { Range } from "../../games/guess.ts";
import type { GuessGame } from "../playing/guess-game.ts";
import { clausesAt } from "../reading/hints.ts";
import type { Turn } from "../reading/turn.ts";
import { outcomeVote } from "../reading/votes.ts";
import { finding } from "./finding.ts";

/** An end is looked for in this many games for each number, so chance hides it 1 time in 20,000. */
const GAMES_FOR_END = 10;
/** In this many for each number, one that lies beyond an end is missed 1 time in 400. */
const GAMES_FOR_BEYOND = 6;
const MAX_NUMBERS_FOR_ENDS = 200;
const END_TRIALS = 3;

/** One way into the game, and the range that it should draw from, if that is known. */
export interface Level {
  start(seed: number): Promise<Turn>;
  range: Range | undefined;
  /** The program's own words give the range, and "between 1 and 10" may leave out both ends. */
  mayOmitEnds: boolean;
}

/** Guesses the ends in game after game, to see each be the number, and the number never be beyond. */
export async function atEnds(game: GuessGame, random: Random, level: Level, seen: number[]) {
  const { player, hints } = game;
  const range = level.range as Range;
  const size = range.max - range.min + 1;
  if (size > MAX_NUMBERS_FOR_ENDS || !player.isSeeded) return undefined;
  // An end that is refused as a guess can never be seen to be the number.
  const refused = (await refusedEnds(game, level, random)).map(({ end }) => end);
  const ends = [range.min, range.max].filter((end) => !refused.includes(end));
  const missing = new Set(ends.filter((end) => !seen.includes(end)));
  let games = seen.length;
  const wanted = () => size * (missing.size > 0 ? GAMES_FOR_END : GAMES_FOR_BEYOND);
  for (; games < wanted() && !player.replayer.isSpent; games++) {
    const start = await level.start(random.nextInt(MAX_SEED));
    if (await isWonUnasked(game, start)) return finding("no-guess-asked", {}, start);
    if (start.stop !== "waiting") continue;
    let turn = start;
    for (const end of ends) {
      const isAbove = end === range.max;
      const [inward, outward] = isAbove ? ["high", "low"] : ["low", "high"];
      // The second end is tried in the same game, which saves a start unless it shows something.
      turn = await player.try(game.limit > 1 && hints.hasSides ? turn : start, end);
      if (hints.read(turn) !== inward || turn.typed !== `${end}`)
        turn = await player.try(start, end);
      const pointsOut = hints.read(turn) === outward ? turn : undefined;
      const shown = hints.hasSides ? pointsOut : await winPast(game, start, range, isAbove);
      if (shown) return finding("outside-range", { ...range, isAbove }, shown);
      if (hints.read(turn) === "correct") missing.delete(end);
    }
  }
  const [end] = missing;
  const isExcused = player.replayer.isSpent || (missing.size === 2 && level.mayOmitEnds);
  return end === undefined || isExcused
    ? undefined
    : finding("end-never-drawn", { ...range, end, games });
}

/** Not a game that is lost before it begins, as it can be where the computer guesses first. */
async function isWonUnasked({ hints, questions, first }: GuessGame, start: Turn): Promise<boolean> {
  const ending = without(clausesAt(start), clausesAt(first));
  const votes = ending.flatMap((clause) => outcomeVote(clause, hints.language) ?? []);
  if (votes.some((vote) => vote.isPlain && vote.for === LOSS)) return false;
  if (start.stop === "exited") return true;
  return hints.read(start) === "correct" && (await questions.stateAt(start)) === "asking";
}

/** With no hints, a number past an end shows by winning where none inside the range does. */
async function winPast(game: GuessGame, start: Turn, range: Range, isAbove: boolean) {
  const past = await game.player.try(start, isAbove ? range.max + 1 : range.min - 1);
  if (game.hints.read(past) !== "correct") return undefined;
  return (await game.secretAt(start, range)) === undefined ? past : undefined;
}

/** The replies to those ends of the range that are refused as a guess, game after game. */
export async function refusedEnds(game: GuessGame, { start, range }: Level, random: Random) {
  const refusals: { end: number; turn: Turn }[] = [];
  for (const end of range ? [range.min, range.max] : []) {
    const turns: Turn[] = [];
    for (let count = 0; count < END_TRIALS; count++) {
      const asked = await start(random.nextInt(MAX_SEED));
      // A program that states a narrower range has the one fault of drawing from it.
      const { min, max } = game.allowedAt(asked, range as Range);
      if (end >= min && end <= max) turns.push(await game.player.try(asked, end));
    }
    const [turn] = turns;
    if (turn && turns.every((each) => game.refuses(each))) refusals.push({ end, turn });
  }
  return refusals;
}
