import { type Move, ROCK, stepsBetween } from "../../core/move.ts";
import type { Exchange } from "../bot.ts";
import { Matcher } from "../matcher.ts";

const DIGITS_KEPT = 10;
const POWERS = Int32Array.from({ length: DIGITS_KEPT + 1 }, (_, digits) => 3 ** digits);

/** One way to tell the story so far, as base-3 digits. */
export class Trail {
  /** The move that the next one is measured from. Rock, where moves are taken as they are. */
  origin: Move = ROCK;
  private recent = 0;

  constructor(private length = 0) {}

  push(digit: Move): void {
    this.recent = (this.recent * 3 + digit) % (POWERS[DIGITS_KEPT] as number);
    this.length++;
  }

  /** The last digits as one number, or undefined if there are not that many yet. */
  context(digits: number): number | undefined {
    return this.length < digits ? undefined : this.recent % (POWERS[digits] as number);
  }
}

/** The first round has no step from an earlier one, so its first digit does not count. */
const WITHOUT_FIRST_DIGIT = -1;

export type TrailName = Exclude<keyof Trails, "observe" | "matchers">;

/** The story so far, in each of the ways that a source can ask about it. */
export class Trails {
  /** Moves: the opponent's, our own, or both (two digits a round). */
  readonly other = new Trail();
  readonly own = new Trail();
  readonly both = new Trail();
  /** Steps from each move to the next: stay, forwards or backwards. */
  readonly otherSteps = new Trail(WITHOUT_FIRST_DIGIT);
  readonly ownSteps = new Trail(WITHOUT_FIRST_DIGIT);
  /** The opponent's step and then the outcome, for each round. */
  readonly reactions = new Trail(WITHOUT_FIRST_DIGIT);
  readonly matchers = {
    own: new Matcher("own"),
    other: new Matcher("other"),
    both: new Matcher("both"),
  };

  observe(exchange: Exchange): void {
    const { own, other } = exchange;
    this.matchers.own.observe(exchange);
    this.matchers.other.observe(exchange);
    this.matchers.both.observe(exchange);
    const otherStep = stepsBetween(this.otherSteps.origin, other);
    this.other.push(other);
    this.own.push(own);
    this.both.push(own);
    this.both.push(other);
    this.otherSteps.push(otherStep);
    this.ownSteps.push(stepsBetween(this.ownSteps.origin, own));
    this.reactions.push(otherStep);
    this.reactions.push(stepsBetween(own, other));
    this.otherSteps.origin = this.reactions.origin = other;
    this.ownSteps.origin = own;
  }
}
