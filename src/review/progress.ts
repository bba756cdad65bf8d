import type { Outcome } from "../core/move.ts";
import { luckMargin } from "./luck.ts";
import { outcomeOf, type PlayEntry } from "./record.ts";

export const MAX_STRETCHES = 5;
/** A shorter stretch says too little to stand alone. */
export const MIN_STRETCH = 25;

export interface Stretch {
  /** Its first and last rounds, by the coach's numbers. */
  from: number;
  to: number;
  /** Wins minus losses, per 100 rounds. */
  per100: number;
  /** How far from 0 luck alone leaves that, 19 times in 20. */
  luck: number;
}

/** The player's score against one opponent, round by round. */
export class Scores {
  /** Wins minus losses after 0, 1, 2… rounds. */
  private readonly running = [0];
  /** The coach's number for each round. It counts those against other opponents too. */
  private readonly numbers: number[] = [];

  static against(opponent: string, plays: PlayEntry[]): Scores {
    const scores = new Scores();
    const rounds = plays.filter((play) => "opponent" in play);
    rounds.forEach((round, i) => {
      if (round.opponent === opponent) scores.add(outcomeOf(round) as Outcome, i + 1);
    });
    return scores;
  }

  add(outcome: Outcome, number: number): void {
    this.running.push((this.running[this.rounds] as number) + outcome);
    this.numbers.push(number);
  }

  get rounds(): number {
    return this.numbers.length;
  }

  /** How many of these rounds had been played by the coach's round of this number. */
  roundsUpTo(number: number): number {
    return this.numbers.findLastIndex((each) => each <= number) + 1;
  }

  /** Wins minus losses in the rounds after `start`, up to `end`. */
  between(start: number, end: number): number {
    return (this.running[end] as number) - (this.running[start] as number);
  }

  /** The rounds after `start`, up to `end`. */
  stretch(start: number, end: number): Stretch {
    const per100 = Math.round((100 * this.between(start, end)) / (end - start));
    const luck = (100 * luckMargin(end - start)) / (end - start);
    return {
      from: this.numbers[start] as number,
      to: this.numbers[end - 1] as number,
      per100,
      luck,
    };
  }

  /** All the rounds in a few stretches. They are equal, so that luck moves the last no more than the rest. */
  stretches(): Stretch[] {
    const count = Math.min(MAX_STRETCHES, Math.floor(this.rounds / MIN_STRETCH));
    const edge = (i: number) => Math.round((i * this.rounds) / count);
    return Array.from({ length: count }, (_, i) => this.stretch(edge(i), edge(i + 1)));
  }
}
