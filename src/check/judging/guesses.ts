// The check `results`, for number guessing.

import { sharedBy, without } from "../../core/lists.ts";
import { LOSS, WIN } from "../../core/move.ts";
import { MAX_SEED, type Random } from "../../core/random.ts";
import { bisect, type Guess, leftBy } from "../playing/bisect.ts";
import type { GuessGame } from "../playing/guess-game.ts";
import type { Swept } from "../playing/sweeps.ts";
import { clausesAt, type Example, isPraise } from "../reading/hints.ts";
import { areAlike, isBroken } from "../reading/turn.ts";
import { lead, outcomeVote, type Side } from "../reading/votes.ts";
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

export async function guesses(game: GuessGame, random: Random): Promise<Finding> {
  const { hints } = game;
  const wrong = (await twoRuns(game)) ?? (await untrueHint(game));
  if (wrong) return wrong;
  const unread = finding("hints-unread", {}, hints.examples[0]?.turn);
  const leadOn = (side: Side, other: Side) =>
    lead(hints.votes(hints.ownClauses(side)), side, other);
  const [low, high] = [leadOn("low", "high"), leadOn("high", "low")];
  if (low === 0 && high === 0)
    return isWonWithoutHints(game) ? finding("guess-accepted", {}) : unread;
  // One word that reads as a hint may be another language's, unless it is plain.
  const votes = hints.votes([...hints.ownClauses("low"), ...hints.ownClauses("high")]);
  const isRead = (low !== 0 && high !== 0) || votes.some(({ isPlain }) => isPlain);
  if (low + high <= 0 || !isRead) return unread;
  return (await laterGuesses(game, random)) ?? unread;
}

/** Whole games, once the hints to first guesses are known to be right. */
async function laterGuesses(game: GuessGame, random: Random): Promise<Finding | undefined> {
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

/** For an assignment that has hints: a low guess and a high one that get the very same reply. */
export async function missingHints(game: GuessGame): Promise<Finding | undefined> {
  const { hints, player, swept } = game;
  const inside = swept.find(
    ({ secret }) => isInRange(secret - 1, game) && isInRange(secret + 1, game),
  );
  if (hints.hasSides || !inside) return undefined;
  const { start, secret } = inside;
  const low = await player.try(start, secret - 1);
  const high = await player.try(start, secret + 1);
  const isSame = areAlike(low, high, [`${secret - 1}`, `${secret + 1}`]);
  const turn = await player.try(low, secret + 1);
  return isSame && !isBroken(turn) ? finding("no-hints", { secret }, turn) : undefined;
}

function isWonWithoutHints({ hints, swept, first, limit }: GuessGame): boolean {
  const said = hints
    .ownClauses("correct")
    .flatMap((clause) => outcomeVote(clause, hints.language) ?? []);
  const opening = clausesAt(first);
  const isReply = (clause: string) =>
    hints.isOnBothSides(clause) && !opening.includes(clause) && !/\d/.test(clause);
  // The same hint for every guess is worth a teacher's look, if there is a next guess to use it on.
  const sameHints = hints
    .votes(hints.examples.flatMap(({ turn }) => clausesAt(turn)).filter(isReply))
    .filter(({ isPlain }) => isPlain || limit > 1);
  return (
    swept.length > 0 && lead(said, WIN, LOSS) >= 0 && !hints.hasSides && sameHints.length === 0
  );
}

/** Replies that fall into just two runs: either no guess is right, or a whole run of them is. */
async function twoRuns(game: GuessGame): Promise<Finding | undefined> {
  const { hints, player } = game;
  const [swept] = game.swept;
  if (!swept || game.hasSecrets) return undefined;
  const guess = Math.floor(swept.secret);
  const isWon = ({ turn, guess }: Example) =>
    isInRange(guess, game) && isPraise(clausesAt(turn), hints.language);
  const [one, other] =
    game.swept.map(({ examples }) => examples.filter(isWon)).find(({ length }) => length > 1) ?? [];
  if (one && other) return finding("many-right", { guesses: [one.guess, other.guess] }, other.turn);
  const turn = await player.try(await player.try(swept.start, guess), guess + 1);
  const isShown =
    game.hasDirections &&
    turn.previous &&
    hints.read(turn.previous) === "low" &&
    hints.read(turn) === "high";
  return isShown ? finding("never-right", { guess }, turn) : finding("hints-unread", {}, turn);
}

/** A first guess whose reply plainly says the wrong side, with no hint of the right one. */
async function untrueHint(game: GuessGame): Promise<Finding | undefined> {
  const [first, second] = game.swept.flatMap((swept) => untrueHintIn(swept, game) ?? []);
  if (!first || !second) return undefined;
  const { start, secret, guess, side, turn, said } = first;
  const won =
    side === "correct"
      ? turn
      : (await game.play(start, ({ length }) => [guess, secret][length])).at(-1)?.turn;
  return finding("wrong-hint", { guess, secret, said }, won);
}

function untrueHintIn({ start, secret, examples }: Swept, game: GuessGame) {
  const { hints } = game;
  const opening = clausesAt(game.first);
  // What every guess at this number is told is no hint on any of them.
  const common = sharedBy(examples.map(({ turn }) => clausesAt(turn)));
  // A clause with a number may tell how far off the guess was, or the range.
  const isHint = (clause: string) =>
    !opening.includes(clause) && (!/\d/.test(clause) || !hints.isOnBothSides(clause));
  for (const example of examples.filter(({ guess }) => isInRange(guess, game))) {
    const votes = hints.votes(without(clausesAt(example.turn), common).filter(isHint));
    const isTrue = votes.some((vote) => vote.for === example.side);
    const said = isTrue ? undefined : votes.find(({ isPlain }) => isPlain)?.for;
    if (said && isBorrowed(example, game)) return { ...example, start, secret, said };
  }
  return undefined;
}

/** The structure agrees that a hint is wrong if another side has its words, or both sides are swapped. */
function isBorrowed({ turn, side }: Example, { hints }: GuessGame): boolean {
  const isSwapped = (each: Side) =>
    hints.votes(hints.ownClauses(each)).some((vote) => vote.isPlain && vote.for !== each);
  const isShared = (clause: string) =>
    side === "correct" ? hints.isUsual(clause) : hints.isOnBothSides(clause);
  return (
    (isSwapped("low") && isSwapped("high")) ||
    hints.votes(clausesAt(turn).filter(isShared)).length > 0
  );
}

function isInRange(guess: number, { range: { min, max } }: GuessGame): boolean {
  return guess > min && guess < max;
}

async function playGames(game: GuessGame, random: Random): Promise<PlayedGame[]> {
  const { player, path, range, limit, questions } = game;
  const games: PlayedGame[] = [];
  for (let count = 0; count < (player.isSeeded ? GAMES : UNSEEDED_GAMES); count++) {
    const start = await player.start(random.nextInt(MAX_SEED), path);
    const secret = player.isSeeded ? await game.secretAt(start, range) : undefined;
    const misses =
      count % 3 === 0 && limit < Infinity
        ? missesBefore(limit - (count % 2))
        : (MISSES[count % MISSES.length] ?? []);
    const near = misses
      .map((miss) => Number(secret) + miss)
      .filter((guess) => guess >= range.min && guess <= range.max);
    const planned = [...near, Number(secret)];
    const played = await game.play(start, (made) =>
      secret === undefined ? bisect(made, range, true) : planned[made.length],
    );
    const last = played.at(-1);
    if (!last) continue;
    const isFound = secret !== undefined && secret >= range.min && secret <= range.max;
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
