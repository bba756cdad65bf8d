// The check `results`, for number guessing.

import { sharedBy, without } from "../../core/lists.ts";
import { LOSS, WIN } from "../../core/move.ts";
import type { Random } from "../../core/random.ts";
import type { GuessGame } from "../playing/guess-game.ts";
import type { Swept } from "../playing/sweeps.ts";
import { clausesAt, type Example, isPraise } from "../reading/hints.ts";
import { lead, outcomeVote, type Side } from "../reading/votes.ts";
import { type Finding, finding } from "./finding.ts";
import { laterGuesses } from "./later-guesses.ts";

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

export function isInRange(guess: number, { range: { min, max } }: GuessGame): boolean {
  return guess > min && guess < max;
}
