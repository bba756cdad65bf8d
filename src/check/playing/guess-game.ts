// Number guessing, as one program plays it.

import type { Range } from "../../games/guess.ts";
import { clausesAt, formOf, type Hints, isPraise, plainClausesOf } from "../reading/hints.ts";
import { optionsIn, rangesIn, yesAndNoIn } from "../reading/offers.ts";
import { sharedBy } from "../reading/table.ts";
import { numberOf, numbersIn, promptOf, splitClauses } from "../reading/text.ts";
import { isBroken, replyAt, type Turn } from "../reading/turn.ts";
import { beyond, bisect, type Guess } from "./bisect.ts";
import type { Player } from "./player.ts";
import { Questions } from "./questions.ts";
import type { Swept } from "./sweeps.ts";

/** A game that allows this many wrong guesses is taken to have no limit. */
export const MOST_WRONG_GUESSES = 21;
const MAX_SEARCH = 120;

export class GuessGame {
  readonly kind = "guess";
  readonly questions: Questions;
  /** The most guesses that a game allows. */
  limit = Infinity;
  /** Clauses that give the number away, and so end a game. */
  private reveals: string[] = [];
  /** Clauses that look like the end of a game or the start of one, and come in the middle. */
  private midGame: string[] = [];

  /** `path` answers the opening questions, and `first` is where they lead. */
  constructor(
    readonly player: Player,
    readonly path: string[],
    readonly first: Turn,
    readonly hints: Hints,
    readonly swept: Swept[],
    readonly stated: Range | undefined,
  ) {
    this.questions = new Questions(player, first, (turn) => this.playsAt(turn));
  }

  /** The stated range, or else the numbers that have been seen. */
  get range(): Range {
    const secrets = this.swept.map(({ secret }) => Math.round(secret));
    if (this.stated || secrets.length === 0) return this.stated ?? { min: 1, max: 100 };
    return { min: Math.min(1, ...secrets), max: Math.max(...secrets) + 1 };
  }

  playedBy(player: Player): GuessGame {
    return new GuessGame(player, this.path, this.first, this.hints, this.swept, this.stated);
  }

  /** Not where the replies change between two guesses, with no right one to be seen. */
  get hasSecrets(): boolean {
    return this.swept.every(({ secret }) => Number.isInteger(secret));
  }

  get hasDirections(): boolean {
    const { hints } = this;
    return (["low", "high"] as const).every((side) => hints.votes(hints.ownClauses(side))[0]);
  }

  /** The number varies or there are hints, so this is a game and not a menu that speaks of one. */
  get isCertain(): boolean {
    const { hints, swept, player } = this;
    const isWon = !player.isSeeded || isPraise(hints.ownClauses("correct"), hints.language);
    return (this.hasDirections && isWon) || new Set(swept.map(({ secret }) => secret)).size > 1;
  }

  async guess(at: Turn, guess: number, { min, max } = this.range): Promise<Guess> {
    const isValid = guess >= min && guess < max + Number(this.stated !== undefined);
    const turn = await this.player[isValid ? "type" : "try"](at, guess);
    const side = this.hints.read(turn);
    return { guess, side, turn, isLast: side === "correct" || (await this.endsGame(turn)) };
  }

  /** Whether a first guess got no hint, and nothing that a guess inside the range gets. */
  refuses(turn: Turn): boolean {
    const { hints, range } = this;
    const inside = hints.examples.filter(({ guess }) => guess > range.min && guess < range.max);
    const isUsual = inside.some((each) => formOf(each.turn) === formOf(turn));
    const insideClauses = inside.flatMap((each) => clausesAt(each.turn));
    const isHint = (clause: string) =>
      insideClauses.includes(clause) && !hints.isOnBothSides(clause);
    const isAnswered = hints.read(turn) === "correct" || clausesAt(turn).some(isHint);
    return (
      inside.length > 0 && turn.stop === "waiting" && !isUsual && !isAnswered && hints.hasSides
    );
  }

  /** Plays one game, for as long as `next` has a guess. */
  async play(start: Turn, next: (guesses: Guess[]) => number | undefined, range = this.range) {
    const guesses: Guess[] = [];
    for (let guess = next(guesses); guess !== undefined; guess = next(guesses)) {
      guesses.push(await this.guess(guesses.at(-1)?.turn ?? start, guess, range));
      if (guesses.at(-1)?.isLast || guesses.length >= MAX_SEARCH) break;
    }
    return guesses;
  }

  /** The number of the game that begins here. One past an end stands for any number beyond it. */
  async secretAt(start: Turn, range: Range): Promise<number | undefined> {
    const game = await this.play(start, (guesses) => bisect(guesses, range, true), range);
    const last = game.at(-1);
    if (!this.player.isSeeded) return last?.side === "correct" ? last.guess : beyond(game, range);
    // Only first guesses are trusted, since a later one may meet a bug or another game.
    const firsts: Guess[] = [];
    let guess = last?.guess;
    while (guess !== undefined && firsts.length < MAX_SEARCH) {
      const turn = await this.player.try(start, guess);
      const side = this.hints.read(turn);
      if (side === "correct") return guess;
      if (turn.stop === "out-of-time") return undefined;
      firsts.push({ guess, side, turn, isLast: false });
      guess = bisect(firsts, range, false);
    }
    return beyond(firsts, range);
  }

  /** Loses a few games, to learn how that looks and when it comes. */
  async learnLimit(): Promise<void> {
    const games = [...new Map(this.swept.map((each) => [each.secret, each])).values()].slice(0, 3);
    const lost: Turn[][] = [];
    const signs: { ending: string[]; midGame: string[] }[] = [];
    for (const { start, secret } of games) {
      const turns = await this.missRepeatedly(start, secret);
      lost.push(turns);
      signs.push(await this.signsIn(turns, secret));
    }
    if (games.length > 1) {
      this.reveals = sharedBy(signs.map(({ ending }) => ending));
      this.midGame = sharedBy(signs.map(({ midGame }) => midGame));
    }
    for (const turns of lost) {
      for (const [i, turn] of turns.entries()) {
        if (await this.endsGame(turn)) this.limit = Math.min(this.limit, i + 1);
      }
    }
  }

  /** The clauses that show the number or repeat the opening, by whether the number still wins. */
  private async signsIn(turns: Turn[], secret: number) {
    const ending: string[] = [];
    const midGame: string[] = [];
    for (const turn of turns) {
      const parts = splitClauses(replyAt(turn));
      const showing = parts.filter((part) => numbersIn(part).map(numberOf).includes(secret));
      const signs = [...showing.flatMap(plainClausesOf), ...this.openingIn(turn)];
      if (signs.length === 0) continue;
      const isKept = this.hints.read(await this.player.try(turn, secret)) === "correct";
      (isKept ? midGame : ending).push(...signs);
    }
    return { ending: ending.filter((clause) => !midGame.includes(clause)), midGame };
  }

  /** The clauses of a reply that the first game began with, and that a first miss does not get. */
  private openingIn(turn: Turn): string[] {
    const opening = clausesAt(this.first);
    return clausesAt(turn).filter((each) => opening.includes(each) && !this.hints.isUsual(each));
  }

  private async missRepeatedly(start: Turn, secret: number): Promise<Turn[]> {
    const { min, max } = this.range;
    const [sign, room] = secret - min > max - secret ? [-1, secret - min] : [1, max - secret];
    // The end itself is left alone, since some programs refuse it.
    const wrong = (count: number) =>
      Math.round(secret) + sign * (1 + (count % Math.max(Math.floor(room) - 1, 1)));
    const turns: Turn[] = [];
    for (let turn = start; turns.length < MOST_WRONG_GUESSES; ) {
      if ((await this.questions.stateAt(turn)) !== "playing") break;
      turn = await this.pastOffer(turn, wrong(turns.length), secret);
      const winning = this.hints
        .ownClauses("correct")
        .filter((own) => clausesAt(turn).includes(own));
      // By now, a new game may have begun.
      if (turn.stop === "out-of-time" || isPraise(winning, this.hints.language)) break;
      this.hints.noteWrongGuess(turn);
      turns.push(turn);
    }
    return turns;
  }

  /** Makes a wrong guess. An offer that follows, as of a clue, is declined if the game then goes on. */
  private async pastOffer(at: Turn, guess: number, secret: number): Promise<Turn> {
    const { player, questions, hints } = this;
    const turn = await player.try(at, guess);
    const [, no = ""] = yesAndNoIn(replyAt(turn), player.language) ?? [];
    if ((await questions.stateAt(turn)) !== "asking") return turn;
    const declined = await player.try(turn, no);
    if ((await questions.stateAt(declined)) !== "playing") return turn;
    if (hints.read(await player.try(declined, secret)) !== "correct") return turn;
    player.passOver(turn, no);
    return player.try(at, guess);
  }

  private async endsGame(turn: Turn): Promise<boolean> {
    if ((await this.questions.stateAt(turn)) !== "playing") return true;
    const beginsAnother = this.openingIn(turn).some((clause) => !this.midGame.includes(clause));
    return beginsAnother || clausesAt(turn).some((clause) => this.reveals.includes(clause));
  }

  /** By trial: a guess typed here gets a hint, or what else a guess is known to get. */
  private async playsAt(turn: Turn): Promise<boolean> {
    const { hints, range } = this;
    if (!this.player.isSeeded) return clausesAt(turn).every((clause) => hints.isUsual(clause));
    const printed = [...clausesAt(turn).slice(-1), ...clausesAt(this.first)];
    const isAnswer = (clause: string) => hints.isUsual(clause) && !printed.includes(clause);
    const middle = Math.floor((range.min + range.max) / 2);
    // One of the two may be the number, and a right guess can look like any other ending.
    for (const guess of [middle, middle + 1]) {
      const reply = await this.player.try(turn, guess);
      const side = hints.read(reply);
      const isMiss = !hints.hasSides && clausesAt(reply).some(isAnswer);
      if (side === "low" || side === "high" || isMiss) return true;
    }
    return this.asksLastGuess(turn, await this.player.try(turn, middle));
  }

  /** A last guess may have a prompt of its own, and get no hint. */
  private asksLastGuess(turn: Turn, reply: Turn): boolean {
    const { hints } = this;
    const { language } = hints;
    const prompt = promptOf(turn.output);
    const isChoice =
      optionsIn(turn.output, language).length > 1 && rangesIn(prompt, language).length === 0;
    const isOver =
      language.has(replyAt(turn), "lose", "you-lose", "bad") || hints.read(turn) === "correct";
    const isAnswered = !isBroken(reply) && language.has(replyAt(reply), "lose", "you-lose", "bad");
    return hints.read(turn) !== undefined && !isChoice && !isOver && isAnswered;
  }
}
