// How a guessing game ends when the number is not found.

import { sharedBy } from "../../core/lists.ts";
import type { Range } from "../../games/guess.ts";
import { clausesAt, type Hints, isPraise, plainClausesOf } from "../reading/hints.ts";
import { yesAndNoIn } from "../reading/offers.ts";
import { numberOf, numbersIn, splitClauses } from "../reading/text.ts";
import { replyAt, type Turn } from "../reading/turn.ts";
import type { Player } from "./player.ts";
import type { Questions } from "./questions.ts";
import type { Swept } from "./sweeps.ts";

/** A game that allows this many wrong guesses is taken to have no limit. */
export const MOST_WRONG_GUESSES = 21;

/** What is known of the game before any has been lost. */
interface Known {
  player: Player;
  questions: Questions;
  hints: Hints;
  first: Turn;
  swept: Swept[];
  range: Range;
}

export class Endings {
  /** The most guesses that a game allows. */
  limit = Infinity;
  /** Clauses that give the number away, and so end a game. */
  private reveals: string[] = [];
  /** Clauses that look like the end of a game or the start of one, and come in the middle. */
  private midGame: string[] = [];

  constructor(private readonly game: Known) {}

  /** Loses a few games, to learn how that looks and when it comes. */
  async learn(): Promise<void> {
    const bySecret = new Map(this.game.swept.map((each) => [each.secret, each]));
    const games = [...bySecret.values()].slice(0, 3);
    const lost: Turn[][] = [];
    const signs: { ending: string[]; midGame: string[] }[] = [];
    for (const { start, secret } of games) {
      const turns = await this.missRepeatedly(start, secret);
      lost.push(turns);
      signs.push(await this.signsIn(turns, secret));
    }
    if (games.length > 1) {
      // A new number may be the old one by chance, but hardly in every game.
      this.midGame = sharedBy(signs.map(({ midGame }) => midGame));
      const endings = sharedBy(signs.map(({ ending }) => ending));
      this.reveals = endings.filter((clause) => !this.midGame.includes(clause));
    }
    for (const turns of lost) {
      for (const [i, turn] of turns.entries()) {
        if (await this.isOverAt(turn)) this.limit = Math.min(this.limit, i + 1);
      }
    }
  }

  /** Uses up the guesses with valid ones, so that a crash at the end of a lost game counts. */
  async lose(): Promise<void> {
    const { player, questions, swept } = this.game;
    if (this.limit === Infinity || !swept[0]) return;
    const turns = await this.missRepeatedly(swept[0].start, swept[0].secret);
    const last = turns[this.limit - 1];
    if (last) await questions.pursue(player.noted(last), "stop");
  }

  /** The clauses that show the number or repeat the opening, by whether the number still wins. */
  private async signsIn(turns: Turn[], secret: number) {
    const midGame: string[] = [];
    const hasSecret = (part: string) => numbersIn(part).map(numberOf).includes(secret);
    // A clause that has had another number is a count, which meets the secret by chance.
    const counts: string[] = [];
    for (const turn of turns) {
      const parts = splitClauses(replyAt(turn));
      const showing = parts.filter(hasSecret).flatMap(plainClausesOf);
      const signs = [...showing.filter((each) => !counts.includes(each)), ...this.openingIn(turn)];
      counts.push(...clausesAt(turn).filter((each) => !showing.includes(each)));
      if (signs.length === 0) continue;
      const isKept = this.game.hints.read(await this.game.player.try(turn, secret)) === "correct";
      if (!isKept) return { ending: signs, midGame };
      midGame.push(...signs);
    }
    return { ending: [], midGame };
  }

  /** The clauses of a reply that the first game began with, and that a first miss does not get. */
  private openingIn(turn: Turn): string[] {
    const opening = clausesAt(this.game.first);
    return clausesAt(turn).filter(
      (each) => opening.includes(each) && !this.game.hints.isUsual(each),
    );
  }

  private async missRepeatedly(start: Turn, secret: number): Promise<Turn[]> {
    const { hints, range } = this.game;
    const { min, max } = range;
    const [sign, room] = secret - min > max - secret ? [-1, secret - min] : [1, max - secret];
    // The end itself is left alone, since some programs refuse it.
    const wrong = (count: number) =>
      Math.round(secret) + sign * (1 + (count % Math.max(Math.floor(room) - 1, 1)));
    const turns: Turn[] = [];
    for (let turn = start; turns.length < MOST_WRONG_GUESSES; ) {
      if ((await this.game.questions.stateAt(turn)) !== "playing") break;
      turn = await this.pastOffer(turn, wrong(turns.length), secret);
      const unusual = clausesAt(turn).filter((clause) => !hints.isUsual(clause));
      // By now, a new game may have begun, and this guess may have won it.
      const isWon = hints.read(turn) === "correct" && isPraise(unusual, hints.language);
      if (turn.stop === "out-of-time" || isWon) break;
      hints.noteWrongGuess(turn);
      turns.push(turn);
    }
    return turns;
  }

  /** Makes a wrong guess. An offer that follows, as of a clue, is declined if the game then goes on. */
  private async pastOffer(at: Turn, guess: number, secret: number): Promise<Turn> {
    const { player, questions, hints } = this.game;
    const turn = await player.try(at, guess);
    const [, no = ""] = yesAndNoIn(replyAt(turn), player.language) ?? [];
    if ((await questions.stateAt(turn)) !== "asking") return turn;
    const declined = await player.try(turn, no);
    if ((await questions.stateAt(declined)) !== "playing") return turn;
    if (hints.read(await player.try(declined, secret)) !== "correct") return turn;
    player.passOver(turn, no);
    return player.try(at, guess);
  }

  async isOverAt(turn: Turn): Promise<boolean> {
    if ((await this.game.questions.stateAt(turn)) !== "playing") return true;
    const beginsAnother = this.openingIn(turn).some((clause) => !this.midGame.includes(clause));
    return beginsAnother || clausesAt(turn).some((clause) => this.reveals.includes(clause));
  }
}
