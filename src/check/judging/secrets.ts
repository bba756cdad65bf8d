// The check `random`, for a guessing game. If the number is drawn evenly, the hints so far give
// the exact chance of each reply to the next guess, so even a game that is lost is evidence.

import type { Move, PerMove } from "../../core/move.ts";
import { type Range, rangeLeft } from "../../games/guess.ts";
import type { Hint } from "../../games/steps.ts";
import type { NumberRules } from "../assignment/rules.ts";
import { Bettor, settle } from "./bettor.ts";
import {
  type Evidence,
  fail,
  misspoke,
  pass,
  type Ruling,
  unknown,
  unreached,
} from "./evidence.ts";
import { type Guessed, gamesIn, hints } from "./hints.ts";

interface Hinted {
  turn: Guessed;
  guess: number;
  hint: Hint;
  /** What the earlier hints had left, and how many of them there were. */
  left: Range;
  depth: number;
}

const REPLIES: Hint[] = ["lower", "correct", "higher"];
/** The chance that we allow of a right program never drawing one end, or always the same number. */
const BY_CHANCE = 1e-5;
const MIN_GAMES = 10;
/** The ends of a wider range would take too many games to come up. */
const WIDEST = 110;

const OCCASIONS: ((hinted: Hinted) => boolean)[] = [
  ...[0, 1, 2, 3, 4, 5, 6].map((n) => (hinted: Hinted) => hinted.depth === n),
  ({ guess }) => guess % 2 === 0,
  ({ guess }) => guess % 2 === 1,
];

export function secrets(evidence: Evidence): Ruling {
  const { range } = evidence.rules as NumberRules;
  const games = evidence.plain.map(gamesIn);
  const firsts = games.flatMap((each) => each.slice(0, 1));
  const stale = sameNumber(games, range);
  if (stale) return stale;
  const judged = hints(evidence);
  if (judged.status !== "pass" && !judged.wantsMore)
    return unknown("The number cannot be told from the hints.");
  const hinted = firsts.flatMap((game) => hintsIn(game, range));
  const fault = outside(hinted, range) ?? missingEnd(hinted, range) ?? uneven(hinted, range);
  if (fault?.status === "fail") {
    const isSure =
      evidence.isStated &&
      hinted.every(({ turn }) => turn.said.clue?.isSure || judged.status === "pass");
    return isSure
      ? fault
      : { ...fault, status: "unknown", message: `The program states no range. ${fault.message}` };
  }
  const found = new Set(firsts.flatMap((game) => secretOf(game) ?? []));
  if (firsts.length < MIN_GAMES || found.size < 2) return unreached("A second number");
  const unseen = [range.min, range.max].filter((end) => !found.has(end));
  const ends = unseen.length === 0 ? "Both ends of the range came up, and no" : "No";
  const wantsMore = fault !== undefined || (unseen.length > 0 && range.max - range.min < WIDEST);
  return { ...pass(`${ends} bias showed in ${firsts.length} games.`), wantsMore };
}

function secretOf(game: Guessed[]): number | undefined {
  const { answer, said } = game.at(-1) as Guessed;
  return said.clue?.hint === "correct" ? answer.guess : said.secret;
}

/** The same number in every run, or in both games of every run that plays again. */
function sameNumber(runs: Guessed[][][], { min, max }: Range): Ruling | undefined {
  const isBeyondChance = (repeats: number) => Math.min(max - min + 1, 4) ** -repeats < BY_CHANCE;
  const numbers = runs.map((games) => games.map(secretOf));
  const firsts = numbers.flatMap(([first]) => first ?? []);
  const lastTurn = runs.findLast((games) => games.length > 0)?.[0]?.at(-1);
  if (
    new Set(firsts).size === 1 &&
    isBeyondChance(firsts.length - 1) &&
    firsts.length > runs.length / 2
  ) {
    return fail(`The number was ${firsts[0]} in all ${firsts.length} runs.`, lastTurn);
  }
  const replays = numbers.filter(([first, second]) => first !== undefined && second !== undefined);
  const isKept =
    replays.every(([first, second]) => first === second) && isBeyondChance(replays.length);
  return isKept
    ? fail("Each new game had the number of the game before. Draw a new one.")
    : undefined;
}

function hintsIn(game: Guessed[], range: Range): Hinted[] {
  const hinted: Hinted[] = [];
  let left = range;
  for (const turn of game) {
    const {
      answer: { guess },
      said: { clue },
    } = turn;
    // A reply that is left out for what it says would tilt the others, so a wrong guess counts.
    if (!clue || clue.hint === "wrong") break;
    hinted.push({ turn, guess, hint: clue.hint, left, depth: hinted.length });
    left = rangeLeft(left, [{ guess, hint: clue.hint }]);
    if (left.min > left.max) break;
  }
  return hinted;
}

function chancesOf({ guess, left: { min, max } }: Hinted): PerMove {
  const size = max - min + 1;
  const below = Math.min(Math.max(guess - min, 0), size);
  const equal = Number(guess >= min && guess <= max);
  return [below / size, equal / size, (size - below - equal) / size];
}

function outside(hinted: Hinted[], { min, max }: Range): Ruling | undefined {
  const impossible = hinted.find((each) => chancesOf(each)[REPLIES.indexOf(each.hint)] === 0);
  if (!impossible) return undefined;
  const side =
    impossible.hint === "lower" || impossible.guess < min ? `below ${min}` : `above ${max}`;
  return fail(`The number should be from ${min} to ${max}, but it was ${side}.`, impossible.turn);
}

function missingEnd(hinted: Hinted[], { min, max }: Range): Ruling | undefined {
  for (const end of [min, max]) {
    const tries = hinted.filter(({ guess }) => guess === end);
    const chance = tries.reduce((product, each) => product * (1 - chancesOf(each)[1]), 1);
    if (chance > BY_CHANCE || tries.some(({ hint }) => hint === "correct")) continue;
    const advice = `It should be from ${min} to ${max}, with both ends included.`;
    return fail(
      `The number was never ${end} in ${tries.length} games. ${advice}`,
      tries.at(-1)?.turn,
    );
  }
  return undefined;
}

/** A pass, where a bettor is only ahead. */
function uneven(hinted: Hinted[], { min, max }: Range): Ruling | undefined {
  const bets = OCCASIONS.map((holds) => {
    const bettor = new Bettor();
    for (const each of hinted.filter(holds))
      bettor.observe(REPLIES.indexOf(each.hint) as Move, chancesOf(each));
    return { bettor };
  });
  const { isRich, isAhead } = settle(bets);
  const last = hinted.at(-1)?.turn as Guessed;
  if (isRich)
    return misspoke(`The numbers from ${min} to ${max} did not come equally often.`, last, true);
  return isAhead ? pass("") : undefined;
}
