// The check `random`, for number guessing.

import { without } from "../../core/lists.ts";
import { LOSS, MOVES, type Move, type PerMove } from "../../core/move.ts";
import { MAX_SEED, type Random } from "../../core/random.ts";
import type { Range } from "../../games/guess.ts";
import type { GuessGame } from "../playing/guess-game.ts";
import { clausesAt } from "../reading/hints.ts";
import type { Turn } from "../reading/turn.ts";
import { outcomeVote } from "../reading/votes.ts";
import { Bettor } from "./bettor.ts";
import { type Finding, finding, isPass } from "./finding.ts";

const GAMES = 120;
/** Where each number takes many starts to find. */
const SLOW_GAMES = 30;
const MIN_GAMES = 20;
/** An end is looked for in this many games for each number, so chance hides it 1 time in 20,000. */
const GAMES_FOR_END = 10;
/** In this many for each number, one that lies beyond an end is missed 1 time in 400. */
const GAMES_FOR_BEYOND = 6;
const MAX_NUMBERS_FOR_ENDS = 200;
const END_TRIALS = 3;
const SECOND_GAMES = 16;

/** One way into the game, and the range that it should draw from, if that is known. */
export interface Level {
  start(seed: number): Promise<Turn>;
  range: Range | undefined;
  /** The program's own words give the range, and "between 1 and 10" may leave out both ends. */
  mayOmitEnds: boolean;
}

interface Drawn {
  start: Turn;
  secret: number;
}

export async function numbersDrawn(game: GuessGame, random: Random, levels: Level[]) {
  if (!game.hasSecrets) return finding("draws-unread", {}, game.first);
  const findings: Finding[] = [];
  for (const level of levels) findings.push(await judgeLevel(game, random, level));
  const [first] = findings as [Finding];
  return findings.find((each) => !isPass(each)) ?? (await keptNumber(game, random)) ?? first;
}

async function judgeLevel(game: GuessGame, random: Random, level: Level): Promise<Finding> {
  const { range } = level;
  const searched = range ?? { min: game.range.min - 1, max: 4 * game.range.max };
  const drawn: Drawn[] = [];
  const isQuick = game.player.isSeeded && game.hints.hasSides;
  const wanted = isQuick ? GAMES : SLOW_GAMES;
  for (let count = 0; count < wanted && !game.player.replayer.isSpent; count++) {
    const start = await level.start(random.nextInt(MAX_SEED));
    const secret = await game.secretAt(start, searched);
    if (secret === undefined || (!range && (secret < searched.min || secret > searched.max)))
      continue;
    if (range && (secret < range.min || secret > range.max))
      return outside(game, start, range, secret);
    drawn.push({ start, secret });
  }
  const secrets = drawn.map(({ secret }) => secret);
  const [min, max] = [Math.min(...secrets), Math.max(...secrets)];
  const games = drawn.length;
  const unread = finding("draws-unread", {}, game.first);
  if (games < MIN_GAMES) return unread;
  // If two numbers "win" one game, this prompt is no guess. Or our answer may have left just one.
  const mayBeOurs = game.path.includes(`${min}`) || game.swept.some(({ secret }) => secret !== min);
  if (min === max && mayBeOurs && !range) return unread;
  if (min === max)
    return finding("same-number", { secret: min, games }, await won(game, drawn[0] as Drawn));
  // Numbers that could not be found may all lie in one part of the range.
  const isWhole = games > 0.9 * wanted;
  const bias = range && isWhole ? uneven(secrets, range) : undefined;
  const fault = bias ?? (range && (await atEnds(game, random, level, secrets)));
  if (!isWhole && fault?.code !== "outside-range") return unread;
  return fault ?? finding("numbers-even", { games, min, max });
}

async function won(game: GuessGame, { start, secret }: Drawn): Promise<Turn> {
  return game.player.isSeeded ? game.player.try(start, secret) : start;
}

async function outside(
  game: GuessGame,
  start: Turn,
  range: Range,
  secret: number,
): Promise<Finding> {
  const isAbove = secret > range.max;
  const turn = await won(game, { start, secret: isAbove ? range.max : range.min });
  return finding("outside-range", { ...range, isAbove }, turn);
}

/** Bets on which third of the range each number is in. The ends are judged apart. */
function uneven(secrets: number[], { min, max }: Range): Finding | undefined {
  const size = max - min - 1;
  if (size < 3) return undefined;
  const edge = (third: number) => min + 1 + Math.round((third * size) / 3);
  const chances = MOVES.map((third) => (edge(third + 1) - edge(third)) / size) as PerMove;
  const bettor = new Bettor();
  for (const secret of secrets.filter((each) => each > min && each < max)) {
    bettor.observe(MOVES.findLast((third) => secret >= edge(third)) as Move, chances);
  }
  if (!bettor.isRich()) return undefined;
  const third = bettor.oddest;
  const facts = { min: edge(third), max: edge(third + 1) - 1, games: secrets.length };
  const expected = Math.round(bettor.expected[third]);
  return finding("numbers-uneven", { ...facts, count: bettor.counts[third], expected });
}

/** Guesses the ends in game after game, to see each be the number, and the number never be beyond. */
async function atEnds(game: GuessGame, random: Random, level: Level, seen: number[]) {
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

async function keptNumber(game: GuessGame, random: Random): Promise<Finding | undefined> {
  const { player, questions, path, range } = game;
  if (!player.isSeeded) return undefined;
  let second: Turn | undefined;
  for (let count = 0; count < SECOND_GAMES; count++) {
    const start = await player.start(random.nextInt(MAX_SEED), path);
    const secret = await game.secretAt(start, range);
    if (secret === undefined) continue;
    const first = await player.try(start, secret);
    const next = await questions.pursue(first, "again");
    if (next === first || (await questions.stateAt(next)) !== "playing") return undefined;
    second = await player.try(next, secret);
    if (game.hints.read(second) !== "correct") return undefined;
  }
  return second && finding("number-kept", { games: SECOND_GAMES }, second);
}
