// The check `random`, for a guessing game. If the number is drawn evenly, the hints so far give
// the exact chance of each reply to the next guess, so even a game that is lost is evidence.

import type { Move, PerMove } from "../../core/move.ts";
import { type Range, rangeLeft } from "../../games/guess.ts";
import type { Hint } from "../../games/steps.ts";
import type { NumberRules } from "../assignment/rules.ts";
import type { ReadRun } from "../reading/turn.ts";
import { Bettor, settle } from "./bettor.ts";
import { type Evidence, fail, pass, type Ruling, unknown, unreached } from "./evidence.ts";
import { type Guessed, gamesIn, hints } from "./hints.ts";

interface Hinted {
  turn: Guessed;
  guess: number;
  hint: Hint;
  /** How many hints came before it. */
  depth: number;
  /** Of each of the three replies. */
  chances: PerMove;
}

const REPLIES: Hint[] = ["lower", "correct", "higher"];
/** The chance that we allow of a right program never drawing one end, or always the same number. */
const BY_CHANCE = 1e-5;
const MIN_GAMES = 10;
const NEARLY_ALL = 0.9;
/** The ends of a wider range would take too many games to come up. */
const WIDEST = 110;

const OCCASIONS: ((hinted: Hinted) => boolean)[] = [
  ...[0, 1, 2, 3, 4, 5, 6].map((n) => (hinted: Hinted) => hinted.depth === n),
  // A guess at an end of what is left, which rounding may draw half as often.
  ({ chances: [below, , above] }) => below === 0 || above === 0,
  ({ guess }) => guess % 2 === 0,
  ({ guess }) => guess % 2 === 1,
];

export function secrets(evidence: Evidence): Ruling {
  const { range } = evidence.rules as NumberRules;
  const games = gamesIn(evidence.plain);
  const stale = sameInEveryRun(games) ?? keptForNextGame(games);
  if (stale) return stale;
  const judged = hints(evidence);
  if (judged.status !== "pass") {
    return { ...unknown("The number cannot be told from the hints."), wantsMore: judged.wantsMore };
  }
  const firsts = games.flatMap((each) => each.slice(0, 1));
  const all = firsts.flatMap((game) => hintsIn(game, range));
  const hinted = all.filter(isBefore(firstGap(evidence.plain)));
  const { isRich, isAhead } = settle(OCCASIONS.map((holds) => betOn(hinted.filter(holds))));
  const uneven = `The numbers from ${range.min} to ${range.max} did not come equally often.`;
  const fault =
    outside(all, range) ?? missingEnd(hinted, range) ?? (isRich ? fail(uneven) : undefined);
  if (!fault) return coverage(firsts, range, isAhead);
  if (evidence.isStated) return fault;
  return unknown(`The program states no range, and its own is not ${range.min} to ${range.max}.`);
}

function secretOf(game: Guessed[] = []): number | undefined {
  const last = game.at(-1);
  return last?.said.clue?.hint === "correct" ? last.answer.guess : last?.said.secret;
}

/** Even a range of two numbers would not repeat so often. */
function isBeyondChance(repeats: number): boolean {
  return 2 ** -repeats < BY_CHANCE;
}

/** A lost game may not give its number away, and the numbers that we find first would seem common. */
function isNearlyAll(known: unknown[], all: unknown[]): boolean {
  return known.length >= NEARLY_ALL * all.length;
}

function sameInEveryRun(runs: Guessed[][][]): Ruling | undefined {
  const numbers = runs.flatMap(([first]) => secretOf(first) ?? []);
  const isSame = new Set(numbers).size === 1 && isNearlyAll(numbers, runs);
  if (!isSame || !isBeyondChance(numbers.length - 1)) return undefined;
  return fail(`The number was ${numbers[0]} in all ${numbers.length} runs.`, runs[0]?.[0]?.at(-1));
}

function keptForNextGame(runs: Guessed[][][]): Ruling | undefined {
  const replays = runs.filter(([first, second]) => secretOf(first) !== undefined && second);
  const kept = replays.filter(([first, second]) => secretOf(first) === secretOf(second));
  if (!isNearlyAll(kept, replays) || !isBeyondChance(kept.length)) return undefined;
  return fail("Each new game had the number of the game before. Draw a new one.");
}

function hintOf({ said }: ReadRun[number]): Hint | undefined {
  return said.clue?.hint === "wrong" ? undefined : said.clue?.hint;
}

function hintsIn(game: Guessed[], range: Range): Hinted[] {
  const hinted: Hinted[] = [];
  let left = range;
  for (const turn of game) {
    const { guess } = turn.answer;
    const hint = hintOf(turn);
    if (!hint || left.min > left.max) break;
    hinted.push({ turn, guess, hint, depth: hinted.length, chances: chancesOf(guess, left) });
    left = rangeLeft(left, [{ guess, hint }]);
  }
  return hinted;
}

/** The fewest guesses after which a reply had no hint, as the last that is allowed may not. */
function firstGap(runs: ReadRun[]): number {
  const gaps = runs.map((run) => run.slice(1).findIndex((turn) => !hintOf(turn) && isGuess(turn)));
  return Math.min(...gaps.filter((gap) => gap >= 0));
}

function isGuess({ answer, stop }: ReadRun[number]): boolean {
  return answer.kind === "guess" && stop !== "out-of-time";
}

/** From a gap on, only some replies are read, and those would seem too common. */
function isBefore(gap: number): (hinted: Hinted) => boolean {
  return ({ depth }) => depth < gap;
}

function chancesOf(guess: number, { min, max }: Range): PerMove {
  const size = max - min + 1;
  const below = Math.min(Math.max(guess - min, 0), size);
  const equal = Number(guess >= min && guess <= max);
  return [below / size, equal / size, (size - below - equal) / size];
}

function betOn(hinted: Hinted[]): { bettor: Bettor } {
  const bettor = new Bettor();
  for (const { hint, chances } of hinted) bettor.observe(REPLIES.indexOf(hint) as Move, chances);
  return { bettor };
}

function outside(hinted: Hinted[], { min, max }: Range): Ruling | undefined {
  const impossible = hinted.find(({ hint, chances }) => chances[REPLIES.indexOf(hint)] === 0);
  if (!impossible) return undefined;
  const isBelow = impossible.hint === "lower" || impossible.guess < min;
  const side = isBelow ? `below ${min}` : `above ${max}`;
  return fail(`The number should be from ${min} to ${max}, but it was ${side}.`, impossible.turn);
}

function missingEnd(hinted: Hinted[], { min, max }: Range): Ruling | undefined {
  for (const end of [min, max]) {
    const tries = hinted.filter(({ guess }) => guess === end);
    const chance = tries.reduce((product, { chances }) => product * (1 - chances[1]), 1);
    if (chance > BY_CHANCE || tries.some(({ hint }) => hint === "correct")) continue;
    const advice = `It should be from ${min} to ${max}, with both ends included.`;
    return fail(`The number was never ${end} in ${tries.length} games. ${advice}`);
  }
  return undefined;
}

/** No fault was found. Play goes on until both ends have come up, and no bettor is ahead. */
function coverage(games: Guessed[][], { min, max }: Range, isAhead: boolean): Ruling {
  const found = new Set(games.flatMap((game) => secretOf(game) ?? []));
  if (games.length < MIN_GAMES || found.size < 2) return unreached("A second number");
  const hasBothEnds = found.has(min) && found.has(max);
  const opening = hasBothEnds ? "Both ends of the range came up, and no" : "No";
  const wantsMore = isAhead || (!hasBothEnds && max - min < WIDEST);
  return { ...pass(`${opening} bias showed in ${games.length} games.`), wantsMore };
}
