import { MOVES, type Move, type PerMove } from "../../core/move.ts";
import { MAX_SEED, type Random } from "../../core/random.ts";
import type { Range } from "../../games/guess.ts";
import type { GuessGame } from "../playing/guess-game.ts";
import type { Turn } from "../reading/turn.ts";
import { Bettor } from "./bettor.ts";
import { type Finding, finding, isPass } from "./finding.ts";
import { atEnds, type Level } from "./range-ends.ts";

const GAMES = 120;
/** Where each number takes many starts to find. */
const SLOW_GAMES = 30;
const MIN_GAMES = 20;
const SECOND_GAMES = 16;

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
  // On Windows, C's `rand` gives close numbers for seeds that are a second apart.
  if (bias && game.player.isPaced) return unread;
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
