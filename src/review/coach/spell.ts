// A stretch of rounds in which the player leant one way in one situation.

import { MOVES, type Move, type Outcome, type PerMove, stepsBetween } from "../../core/move.ts";
import { furthestFromEven, luckMargin } from "../luck.ts";
import type { Situation } from "./situations.ts";

/** A round as the coach keeps it. */
export interface Sighting {
  number: number;
  player: Move;
  outcome: Outcome;
  /** For each situation that held, the move that the player's is measured from. */
  origins: (Move | undefined)[];
}

/** No habit is taken to be surer than this share of pure chance allows, so a slip does not end it. */
const SLIPS = 0.15;
/** It is over when chance fits the latest rounds e^8 times better than it does (Page's CUSUM). */
const DOUBT_NEEDED = 8;
/** A spell pays if it wins by this many times what luck would, and by this much a round. */
const BEYOND_LUCK = 1.6;
const CLEAR_LEAD = 1 / 3;

/** The counts of 0, 1 and 2 steps on, in the rounds from `first` to `last`. */
export interface Figures {
  counts: PerMove;
  first: number;
  last: number;
}

export class Spell implements Figures {
  /** These stop at the last round that was in no doubt. */
  readonly counts: PerMove = [0, 0, 0];
  readonly first: number;
  last: number;
  /** Of a loop, a whole lap that repeated the one before: the latest when the spell was found. */
  lap: Move[] = [];
  private lapSoFar: Move[] = [];
  private doubted: PerMove = [0, 0, 0];
  private doubt = 0;
  /** Wins minus losses, and rounds, against the present opponent. */
  private score = 0;
  private played = 0;

  /** `place` is the situation's, among a sighting's origins. */
  constructor(
    readonly situation: Situation,
    readonly place: number,
    sightings: Sighting[],
  ) {
    this.first = sightings[0]?.number ?? 0;
    this.last = sightings.at(-1)?.number ?? 0;
    for (const sighting of sightings) {
      this.counts[this.tally(sighting)]++;
      this.followLap(sighting);
    }
  }

  observe(sighting: Sighting): void {
    const steps = this.tally(sighting);
    if (this.lap.length === 0) this.followLap(sighting);
    this.doubted[steps]++;
    this.doubt = Math.max(0, this.doubt - Math.log(3 * this.chanceOf(steps)));
    if (this.doubt > 0) return;
    for (const each of MOVES) this.counts[each] += this.doubted[each];
    this.doubted = [0, 0, 0];
    this.last = sighting.number;
  }

  /** Takes back the rounds after `end`, which turned out to be another habit's. */
  cutAt(end: number, sightings: Sighting[]): void {
    for (const sighting of sightings) {
      const isTakenBack = sighting.number > end && sighting.number <= this.last;
      if (isTakenBack && this.originIn(sighting) !== undefined)
        this.counts[this.stepsIn(sighting)]--;
    }
    this.last = Math.min(this.last, end);
  }

  meetAnotherOpponent(): void {
    this.score = 0;
    this.played = 0;
  }

  /** With the doubted rounds too, so that nothing said of the present leaves out what was just played. */
  figuresUpTo(last: number): Figures {
    const counts = MOVES.map((steps) => this.counts[steps] + this.doubted[steps]) as PerMove;
    return { counts, first: this.first, last };
  }

  /**
   * How far a rival must outdo it to take its place. As a habit fades, luck alone would rename it.
   * But a rival that goes on when it is over was the real habit all along.
   */
  tenureAgainst(rival: Spell): number {
    const isOutlived = this.isOver && rival.doubt < DOUBT_NEEDED / 4;
    return this.doubt > 0 && !isOutlived ? DOUBT_NEEDED : 0;
  }

  get isFading(): boolean {
    return this.doubt >= DOUBT_NEEDED / 2;
  }

  get isOver(): boolean {
    return this.doubt >= DOUBT_NEEDED;
  }

  /** It is no weakness, but the answer to a pattern of the opponent's. */
  get pays(): boolean {
    return this.score > Math.max(BEYOND_LUCK * luckMargin(this.played), CLEAR_LEAD * this.played);
  }

  /** One move over and over fits every loop, but nobody would call it one. */
  get isLoopOfOneMove(): boolean {
    const moves = this.lap.length > 0 ? this.lap : this.lapSoFar;
    return new Set(moves).size === 1;
  }

  get total(): number {
    return this.counts[0] + this.counts[1] + this.counts[2];
  }

  get deed(): Move {
    return this.situation.period ? 0 : furthestFromEven(this.counts);
  }

  /** How much better than chance it accounts for its rounds, as a log-likelihood. Doubted rounds count half. */
  get strength(): number {
    let gain = 0;
    for (const steps of MOVES) gain += this.counts[steps] * Math.log(3 * this.chanceOf(steps));
    return gain - this.doubt / 2;
  }

  /** Undefined for a round that is not one of this spell's. */
  originIn({ number, origins }: Sighting): Move | undefined {
    return number < this.first ? undefined : origins[this.place];
  }

  chanceOf(steps: Move): number {
    return ((1 - SLIPS) * this.counts[steps]) / this.total + SLIPS / 3;
  }

  /** The situation must have held in that round. */
  stepsIn({ origins, player }: Sighting): Move {
    return stepsBetween(origins[this.place] as Move, player);
  }

  private followLap(sighting: Sighting): void {
    if (!this.situation.period) return;
    this.lapSoFar = this.stepsIn(sighting) === 0 ? [...this.lapSoFar, sighting.player] : [];
    if (this.lapSoFar.length === this.situation.period) this.lap = this.lapSoFar.splice(0);
  }

  private tally(sighting: Sighting): Move {
    this.score += sighting.outcome;
    this.played++;
    return this.stepsIn(sighting);
  }
}
