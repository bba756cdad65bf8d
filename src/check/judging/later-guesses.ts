// The part of `results` that plays whole games, once the hints to first guesses are known to be right.

import { MAX_SEED, type Random } from "../../core/random.ts";
import { bisect, type Guess, leftBy } from "../playing/bisect.ts";
import type { GuessGame } from "../playing/guess-game.ts";
import { isBroken } from "../reading/turn.ts";
import { type Finding, finding } from "./finding.ts";

const ANY_NUMBER = { min: -Infinity, max: Infinity };
/** How far each guess of a game misses by. High and low come in each order. */
const MISSES = [
  [1, -1],
  [-1, 1],
  [5, -5, 1, -1],
  [-5, 5, -1, 1],
  [3, 2, 1, -1],
  [-3, -2, -1, 1],
];
const GAMES = 18;
const UNSEEDED_GAMES = 8;

interface PlayedGame {
  guesses: Guess[];
  /** The first guess that would have won, where runs repeat. */
  secret: number | undefined;
}

/** Gives nothing if no game was seen to be won. */
export async function laterGuesses(game: GuessGame, random: Random): Promise<Finding | undefined> {
  const played = await playGames(game, random);
  const games = played.map(({ guesses }) => guesses);
  const shown = games.map((each) => faultIn(each, game)).find(Boolean);
  const isExcused = shown?.code === "hints-disagree" && beginsAgainInSilence(games);
  const fault = (isExcused ? undefined : shown) ?? lostNumber(played);
  if (fault) return fault;
  const isWon =
    games.some((each) => each.at(-1)?.side === "correct") ||
    (game.swept.length > 0 && games.length > 0);
  return isWon ? finding("hints-right", { games: games.length }) : undefined;
}

async function playGames(game: GuessGame, random: Random): Promise<PlayedGame[]> {
  const { player, path, range, limit, questions } = game;
  const isValid = (guess: number) => guess >= range.min && guess <= range.max;
  const games: PlayedGame[] = [];
  for (let count = 0; count < (player.isSeeded ? GAMES : UNSEEDED_GAMES); count++) {
    const start = await player.start(random.nextInt(MAX_SEED), path);
    const secret = player.isSeeded ? await game.secretAt(start, range) : undefined;
    const guessesOf = (misses: number[]) =>
      misses.map((miss) => Number(secret) + miss).filter(isValid);
    // A small range has too few numbers to reach the last guess, unless one is repeated.
    const wrong =
      count % 3 === 0 && limit < Infinity
        ? missesBefore(limit - (count % 2)).flatMap((miss) => guessesOf([miss, 1, -1])[0] ?? [])
        : guessesOf(MISSES[count % MISSES.length] ?? []);
    const planned = [...wrong, Number(secret)];
    const played = await game.play(start, (made) =>
      secret === undefined ? bisect(made, range, true) : planned[made.length],
    );
    const last = played.at(-1);
    if (!last) continue;
    const isFound = secret !== undefined && isValid(secret);
    games.push({ guesses: played, secret: isFound ? secret : undefined });
    if (last.isLast) await questions.pursue(last.turn, count % 2 ? "again" : "stop");
  }
  return games;
}

/** Misses that close in on the number, and leave this guess to be the right one. */
function missesBefore(guess: number): number[] {
  const misses = Array.from(
    { length: guess - 1 },
    (_, i) => (i % 2 ? 1 : -1) * Math.ceil((i + 1) / 2),
  );
  return misses.reverse();
}

/** Only what a game's own transcript shows. */
function faultIn(played: Guess[], { hints, limit }: GuessGame): Finding | undefined {
  const clash = played.find((_, i) => !isPossible(played.slice(0, i + 1)));
  if (clash) return finding("hints-disagree", {}, clash.turn);
  const { guess, side, turn, isLast } = played.at(-1) as Guess;
  if (side === "correct" && hints.saysLost(turn, played.length === limit))
    return finding("right-guess-loses", { guess }, turn);
  if (side === "correct" || isBroken(turn) || turn.stop === "out-of-time") return undefined;
  const { min, max } = leftBy(played.slice(0, -1), ANY_NUMBER);
  if (min === guess && max === guess && hints.isLikeWrongGuess(turn))
    return finding("right-guess-refused", { guess }, turn);
  const isSilent = turn.stop === "exited" && turn.output.trim() === "";
  return isLast && isSilent && played.length < limit && hints.ownClauses("correct").length > 0
    ? finding("ended-early", { guess }, turn)
    : undefined;
}

/** A number that wins as a first guess, and mostly gets a hint as a second or third. */
function lostNumber(games: PlayedGame[]): Finding | undefined {
  const later = games.flatMap(({ guesses, secret }) =>
    guesses.slice(1, 3).filter(({ guess }) => guess === secret),
  );
  const hinted = later.filter(({ side }) => side === "low" || side === "high");
  const [first] = hinted;
  const isLost = hinted.length > Math.max(1, later.length / 2);
  return first && isLost ? finding("number-lost", { secret: first.guess }, first.turn) : undefined;
}

function isPossible(played: Guess[]): boolean {
  const { min, max } = leftBy(played, ANY_NUMBER);
  return (
    min <= max &&
    played.every(({ guess, side }) => side !== "correct" || (guess >= min && guess <= max))
  );
}

/** Whether every clash goes away if a new game begins, unannounced, after so many guesses. */
function beginsAgainInSilence(games: Guess[][]): boolean {
  const longest = Math.max(...games.map(({ length }) => length));
  const lengths = Array.from({ length: Math.max(longest - 3, 0) }, (_, i) => i + 3);
  return lengths.some((length) =>
    games.every(
      (each) => isPossible(each.slice(0, length)) && isPossible(each.slice(length, 2 * length)),
    ),
  );
}
