// What the player does now, and used to do. docs/fair-play.md explains the design.

import { Forecaster } from "../../bots/adaptive/forecaster.ts";
import { compareOutcome, type Round, stepsBetween } from "../../core/move.ts";
import { Bettors } from "./bettors.ts";
import { type Account, causes, ranked, restsOn } from "./causes.ts";
import {
  describeHabit,
  describePattern,
  type Findings,
  type Habit,
  type Pattern,
} from "./findings.ts";
import { SITUATIONS, type Situation } from "./situations.ts";
import { type Sighting, Spell } from "./spell.ts";

const FALSE_ALARMS = 0.05;
const WEALTH_NEEDED = 1 / FALSE_ALARMS;
/** At least this many of the latest rounds are kept, and fewer than twice as many. */
const ROUNDS_KEPT = 300;

/** The findings on one unbroken run of rounds, such as a match. They are about the `player`. */
export function findingsOn(rounds: Round[], opponent: string, habits = new Habits()): Findings {
  for (const [i, round] of rounds.entries()) habits.observe(round, rounds[i - 1], opponent);
  return habits.findings();
}

export class Habits {
  private rounds = 0;
  private opponent = "";
  /** The first round against that opponent, and the habits that the player brought to it. */
  private met = { round: 1, habits: [] as Habit[] };
  private sightings: Sighting[] = [];
  /** A situation's bettors rest while it has a spell. */
  private readonly watches = SITUATIONS.map((situation, place) => ({
    situation,
    place,
    bettors: new Bettors(),
  }));
  /** Best first. */
  private spells: Spell[] = [];
  /** The latest in each situation. */
  private readonly stopped = new Map<string, Habit>();
  private readonly patterns = new Map<string, Pattern>();

  constructor(private readonly forecaster = new Forecaster()) {}

  /** `last` is the round before, if the player can have been reacting to it. */
  observe({ player, computer }: Round, last: Round | undefined, opponent: string): void {
    if (opponent !== this.opponent) this.meet(opponent);
    const past = { last, rounds: this.sightings, forecast: this.forecaster.forecast() };
    const origins = SITUATIONS.map((situation) => situation.from(past));
    const outcome = compareOutcome(computer, player);
    const sighting = { number: ++this.rounds, player, outcome, origins };

    for (const { situation, place, bettors } of this.watches) {
      const origin = origins[place];
      if (origin === undefined) continue;
      const spell = this.spellAt(place);
      if (spell) spell.observe(sighting);
      else bettors.settle(situation.chances(stepsBetween(origin, player), past), this.rounds);
    }
    this.forecaster.observe(computer, player);
    this.sightings.push(sighting);
    if (this.sightings.length === 2 * ROUNDS_KEPT) this.sightings.splice(0, ROUNDS_KEPT);

    if (this.wealth >= WEALTH_NEEDED) this.beginSpells();
    if (this.spells.some(({ pays, first }) => pays && first < this.met.round)) this.splitSpells();
    if (this.spells.length > 1) this.spells = ranked(this.spells);
    for (const spell of this.spells) if (spell.isOver) this.end(spell);
  }

  findings(): Findings {
    const accounts = causes(this.spells, this.sightings);
    const present = accounts
      .filter(([spell]) => !spell.pays)
      .map((account) => describeHabit(account, this.rounds));
    const patterns = new Map(this.patterns);
    const paying = accounts.find(([spell]) => spell.pays);
    if (paying) patterns.set(this.opponent, describePattern(paying, this.opponent));
    const isBack = (old: Habit) =>
      present.some(({ situation, deed }) => situation === old.situation && deed === old.deed);
    const stopped = [...this.stopped.values()].filter((old) => !isBack(old));
    return {
      rounds: this.rounds,
      habits: [...present, ...stopped],
      patterns: [...patterns.values()],
    };
  }

  /** Of all the bettors together, so that one bound covers every situation. */
  private get wealth(): number {
    return this.watches.reduce(
      (sum, { situation, bettors }) => sum + situation.stake * bettors.wealth,
      0,
    );
  }

  private spellAt(place: number): Spell | undefined {
    return this.spells.find((spell) => spell.place === place);
  }

  /** For the situations that earned it. The many with a small stake must not get in by luck. */
  private beginSpells(): void {
    for (const { situation, place, bettors } of this.watches) {
      if (bettors.wealth < 6 / situation.stake) continue;
      this.spells.push(...this.spellSince(bettors.since, situation, place));
      bettors.dismiss();
    }
  }

  /** What pays against this opponent was still a weakness against the one before. */
  private splitSpells(): void {
    const { round, habits } = this.met;
    for (const habit of habits) this.stopped.set(habit.situation, habit);
    this.spells = this.spells.flatMap((spell) => {
      if (spell.first >= round) return spell;
      return spell.pays ? this.spellSince(round, spell.situation, spell.place) : [];
    });
  }

  /** None, if the situation has not come up. */
  private spellSince(round: number, situation: Situation, place: number): Spell[] {
    const seen = this.sightings.filter(
      ({ number, origins }) => number >= round && origins[place] !== undefined,
    );
    return seen.length > 0 ? [new Spell(situation, place, seen)] : [];
  }

  /** With a cause go the spells that it explained, and the evidence for more that it left. */
  private end(spell: Spell): void {
    if (!this.spells.includes(spell)) return;
    const accounts = causes(this.spells, this.sightings);
    const ended = accounts.find((account) => restsOn(account, spell));
    const left = ended ? accounts.filter((account) => account !== ended).flat() : this.spells;
    this.spells = this.spells.filter((each) => each !== spell && left.includes(each));
    if (!ended) return;
    this.remember(ended);
    for (const { bettors } of this.watches) bettors.dismiss();
  }

  private remember(account: Account): void {
    if (account[0].pays) {
      this.patterns.set(this.opponent, describePattern(account, this.opponent));
    } else {
      const habit = describeHabit(account);
      this.stopped.set(habit.situation, habit);
    }
  }

  /** The answer to one opponent's pattern says nothing about play against another. */
  private meet(opponent: string): void {
    const accounts = causes(this.spells, this.sightings);
    const weaknesses = accounts.filter(([spell]) => !spell.pays);
    this.met = { round: this.rounds + 1, habits: weaknesses.map((each) => describeHabit(each)) };
    for (const [spell] of accounts.reverse()) if (spell.pays) this.end(spell);
    for (const spell of this.spells) spell.meetAnotherOpponent();
    this.opponent = opponent;
  }
}
