// Number guessing, as one program plays it.

import type { Range } from "../../games/guess.ts";
import { clausesAt, formOf, type Hints, isPraise } from "../reading/hints.ts";
import { rangesIn } from "../reading/offers.ts";
import { promptOf } from "../reading/text.ts";
import { replyAt, runUpTo, type Turn } from "../reading/turn.ts";
import type { Language } from "../reading/vocabulary.ts";
import { beyond, bisect, type Guess } from "./bisect.ts";
import { Endings } from "./endings.ts";
import type { Player } from "./player.ts";
import { Questions } from "./questions.ts";
import type { Swept } from "./sweeps.ts";

const MAX_SEARCH = 120;

export class GuessGame {
  readonly kind = "guess";
  readonly questions: Questions;
  readonly endings = new Endings(this);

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

  /** The part of a range that the program's own words allow, in the game that begins at this turn. */
  allowedAt(start: Turn, range: Range): Range {
    const { language } = this.player;
    const own = rangeStated(start, language);
    // One from an earlier reply may belong to a question, such as "level 1 to 3".
    const isOfGame = rangesIn(replyAt(start), language).length > 0 || own?.max === this.stated?.max;
    if (!own || !isOfGame) return range;
    return { min: Math.max(range.min, own.min), max: Math.min(range.max, own.max) };
  }

  /** Not where the replies change between two guesses, with no right one to be seen. */
  get hasSecrets(): boolean {
    return this.swept.every(({ secret }) => Number.isInteger(secret));
  }

  get limit(): number {
    return this.endings.limit;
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
    return { guess, side, turn, isLast: side === "correct" || (await this.endings.isOverAt(turn)) };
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
    if (start.stop !== "waiting") return guesses;
    await this.player.pace();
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

  /** Whether the number wins here, and two other guesses are answered alike in another way. */
  async isWonAt(turn: Turn, secret: number): Promise<boolean> {
    const step = secret - this.range.min > this.range.max - secret ? -1 : 1;
    const formAfter = async (guess: number) => formOf(await this.player.try(turn, guess));
    if (this.hints.read(await this.player.try(turn, secret)) !== "correct") return false;
    const miss = await formAfter(secret + step);
    return miss === (await formAfter(secret + 2 * step)) && miss !== (await formAfter(secret));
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
    // A guess may have a prompt of its own, and get no words but that.
    const swept = this.swept.find(({ start }) => runUpTo(turn).includes(start));
    return swept !== undefined && this.isWonAt(turn, swept.secret);
  }
}

/** The range in a program's latest reply that states any, unless that states several. */
export function rangeStated(turn: Turn, language: Language): Range | undefined {
  const stated = runUpTo(turn).map(({ output }, i, run) => {
    // A question that we answered with a number, such as "Your age (5-99)?", has its own range.
    const gotNumber = /^\d+$/.test(run[i + 1]?.typed ?? "");
    return rangesIn(gotNumber ? output.replace(promptOf(output), "") : output, language);
  });
  const [first, ...others] = stated.findLast((ranges) => ranges.length > 0) ?? [];
  return others.every(({ min, max }) => min === first?.min && max === first.max)
    ? first
    : undefined;
}
