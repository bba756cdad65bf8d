// A guessing game's replies fall into three runs: below the number, at it and above it.

import { memoized } from "../../core/memoized.ts";
import { LOSS, WIN } from "../../core/move.ts";
import { clausesOf, numbersIn, withZeros } from "./text.ts";
import { replyAt, type Turn } from "./turn.ts";
import type { Language } from "./vocabulary.ts";
import { hintVote, outcomeVote, type Side, type Vote } from "./votes.ts";

/** A guess whose place beside the number is known, and its reply. */
export interface Example {
  guess: number;
  side: Side;
  turn: Turn;
}

/** The replies to first guesses at one number, by guess. */
export type Sweep = Map<number, Turn>;

export const plainClausesOf = memoized((text) => clausesOf(withZeros(text)));

export function clausesAt(turn: Turn): string[] {
  return plainClausesOf(replyAt(turn));
}

/** Equal for two replies that differ only in their numbers. */
export function formOf(turn: Turn): string {
  return `${clausesAt(turn).join("\n")} ${turn.stop}`;
}

/** Whether a reply says that the guess was right. */
export function isPraise(clauses: string[], language: Language): boolean {
  const votes = clauses.flatMap((clause) => outcomeVote(clause, language) ?? []);
  return votes.length > 0 && votes.every((vote) => vote.for === WIN);
}

/** The number behind each sweep: the one guess whose reply no other guess ever shares. */
export function secretsIn(sweeps: Sweep[], language: Language): (number | undefined)[] {
  const forms = sweeps.map((sweep) => [...sweep.values()].map(formOf));
  const repeated = new Set(forms.flatMap((list) => list.filter((f, i) => list.indexOf(f) !== i)));
  const isRepeated = (turn: Turn) => repeated.has(formOf(turn));
  return sweeps.map((sweep) => {
    const lone = [...sweep].filter(([, turn]) => !isRepeated(turn));
    // A near miss may get a reply of its own too, but that is more like the others.
    const usual = [...sweep.values()].filter(isRepeated).flatMap(clausesAt);
    const ranks = lone.map(([, turn]) => {
      const shared = clausesAt(turn).filter((clause) => usual.includes(clause));
      return 100 * Number(isPraise(clausesAt(turn), language)) - shared.length;
    });
    const best = Math.max(...ranks);
    return ranks.indexOf(best) === ranks.lastIndexOf(best)
      ? lone[ranks.indexOf(best)]?.[0]
      : undefined;
  });
}

export class Hints {
  /** Low and high guesses get different replies. */
  readonly hasSides: boolean;
  private readonly own: Record<"low" | "high", string[]>;
  private readonly seen = { low: new Set<string>(), high: new Set<string>() };
  /** What can come before any guess, and so is no hint on one. */
  private readonly opening: Set<string>;
  private readonly correct = new Set<string>();
  /** Every clause that has followed a wrong guess, also a later one. */
  private readonly wrong = new Set<string>();
  private readonly correctForms = new Set<string>();
  private readonly wrongForms = new Set<string>();

  constructor(
    readonly examples: Example[],
    readonly language: Language,
    starts: Turn[],
  ) {
    for (const { side, turn } of examples) {
      const set = side === "correct" ? this.correct : this.seen[side];
      for (const clause of clausesAt(turn)) set.add(clause);
      if (side === "correct") this.correctForms.add(formOf(turn));
      else this.noteWrongGuess(turn);
    }
    this.opening = new Set(starts.flatMap(clausesAt));
    const ownOf = (side: "low" | "high") =>
      [...this.seen[side]].filter((each) => !this.isOnBothSides(each) && !this.opening.has(each));
    const own = [...ownOf("low"), ...ownOf("high")];
    const told = examples.filter(({ turn }) =>
      clausesAt(turn).some((clause) => own.includes(clause)),
    );
    // A hint of "warm" or "cold" may have come on one side alone by chance.
    this.hasSides = told.length > examples.length / 4;
    this.own = this.hasSides ? { low: ownOf("low"), high: ownOf("high") } : { low: [], high: [] };
  }

  /** A lost game may end in some of the words of a won one, such as "Play again?". */
  noteWrongGuess(turn: Turn): void {
    for (const clause of clausesAt(turn)) this.wrong.add(clause);
    this.wrongForms.add(formOf(turn));
  }

  /** The clauses that come on one side alone. */
  ownClauses(side: Side): string[] {
    return side === "correct"
      ? [...this.correct].filter((clause) => !this.wrong.has(clause))
      : this.own[side];
  }

  votes(clauses: string[]): Vote<Side>[] {
    return clauses.flatMap((clause) => hintVote(clause, this.language) ?? []);
  }

  /** Whether a first wrong guess has been seen to get this clause. */
  isUsual(clause: string): boolean {
    return this.seen.low.has(clause) || this.seen.high.has(clause);
  }

  isOnBothSides(clause: string): boolean {
    return this.seen.low.has(clause) && this.seen.high.has(clause);
  }

  /** Whether a reply has nothing but what wrong guesses get. */
  isLikeWrongGuess(turn: Turn): boolean {
    return clausesAt(turn).every((clause) => this.wrong.has(clause));
  }

  /** Whether it has a lost game's words. After a last guess, regret that no early win gets will do. */
  saysLost(turn: Turn, isLastGuess: boolean): boolean {
    return clausesAt(turn).some((clause) => {
      const vote = outcomeVote(clause, this.language);
      const isSure =
        vote?.isPlain || (isLastGuess && !this.correct.has(clause) && !/\d/.test(clause));
      return this.wrong.has(clause) && !this.isUsual(clause) && isSure && vote?.for === LOSS;
    });
  }

  /** Which run a reply belongs to. Only clauses that no example had are read by their words. */
  read(turn: Turn): Side | undefined {
    const clauses = clausesAt(turn);
    const isIn = (side: Side) => this.ownClauses(side).some((own) => clauses.includes(own));
    // A right guess may get no words of its own, and only end the game.
    const isOnlyRight = this.correctForms.has(formOf(turn)) && !this.wrongForms.has(formOf(turn));
    if (isIn("correct") || isOnlyRight) return "correct";
    const known = (["low", "high"] as const).filter(isIn);
    // "It is above 50" is no hint on a guess of 80.
    const namesGuess = numbersIn(replyAt(turn)).includes(`${turn.typed}`);
    const unusual = clauses
      .filter((clause) => !this.isUsual(clause) && !this.opening.has(clause))
      .filter((clause) => namesGuess || !/\d/.test(clause));
    const counts = ({ isPlain }: Vote<Side>) =>
      isPlain || (known.length === 0 && !this.isLikeWrongGuess(turn));
    // A list of earlier hints may go both ways, and then the reply is left unread.
    const sides = new Set([
      ...known,
      ...this.votes(unusual)
        .filter(counts)
        .map((vote) => vote.for),
    ]);
    if (sides.size > 0) return sides.size === 1 ? [...sides][0] : undefined;
    const fresh = clauses.filter((clause) => !this.wrong.has(clause));
    return isPraise(fresh, this.language) ? "correct" : undefined;
  }
}
