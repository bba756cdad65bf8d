// What the player does now, and used to do. docs/fair-play.md explains the design.

import { Forecaster } from "../../bots/adaptive/forecaster.ts";
import { compareOutcome, type PerMove, type Round, stepsBetween } from "../../core/move.ts";
import { Bettors } from "./bettors.ts";
import { type Account, betterAccount, causes, ranked, restsOn } from "./causes.ts";
import { changeIn } from "./changes.ts";
import { describePattern, type Findings, type Pattern } from "./findings.ts";
import { type PastHabit, PastHabits, pastHabit } from "./past-habits.ts";
import { SITUATIONS, type Situation } from "./situations.ts";
import { type Sighting, Spell } from "./spell.ts";

const FALSE_ALARMS = 0.05;
const WEALTH_NEEDED = 1 / FALSE_ALARMS;
/** At least this many of the latest rounds are kept, and fewer than twice as many. */
const ROUNDS_KEPT = 300;
/** The search for a change of habit is too slow for every round. */
const ROUNDS_BETWEEN_SEARCHES = 5;

/** The findings on one unbroken run of rounds, such as a match. They are about the `player`. */
export function findingsOn(rounds: Round[], opponent: string, habits = new Habits()): Findings {
  for (const [i, round] of rounds.entries()) habits.observe(round, rounds[i - 1], opponent);
  return habits.findings();
}

export class Habits {
  private rounds = 0;
  private opponent = "";
  /** The first round against that opponent, and the habits that the player brought to it. */
  private met = { round: 1, habits: [] as PastHabit[] };
  private sightings: Sighting[] = [];
  /** A situation's bettors rest while it has a spell. */
  private readonly watches = SITUATIONS.map((situation, place) => ({
    situation,
    place,
    bettors: new Bettors(),
  }));
  /** Best first. */
  private spells: Spell[] = [];
  private readonly stopped = new PastHabits();
  private readonly patterns = new Map<string, Pattern>();

  constructor(private readonly forecaster = new Forecaster()) {}

  /** `last` is the round before, if the player can have been reacting to it. */
  observe(round: Round, last: Round | undefined, opponent: string): void {
    this.take(round, last, opponent, this.forecaster.forecast());
    this.forecaster.observe(round.computer, round.player);
  }

  /** Observes without `adaptive`'s forecast, which takes most of the time. */
  skim(round: Round, last: Round | undefined, opponent: string): void {
    this.take(round, last, opponent, undefined);
  }

  findings(): Findings {
    const accounts = causes(this.spells, this.sightings);
    const present = accounts.filter(([spell]) => !spell.pays);
    const patterns = new Map(this.patterns);
    const paying = accounts.find(([spell]) => spell.pays);
    if (paying) patterns.set(this.opponent, describePattern(paying, this.opponent));
    return {
      rounds: this.rounds,
      habits: this.stopped.listAfter(present, this.rounds),
      patterns: [...patterns.values()],
    };
  }

  private take(
    { player, computer }: Round,
    last: Round | undefined,
    opponent: string,
    forecast: PerMove | undefined,
  ): void {
    if (opponent !== this.opponent) this.meet(opponent);
    const past = { last, rounds: this.sightings, forecast };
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
    this.sightings.push(sighting);
    if (this.sightings.length === 2 * ROUNDS_KEPT) this.sightings.splice(0, ROUNDS_KEPT);

    if (this.wealth >= WEALTH_NEEDED) this.beginSpells();
    if (this.spells.some(({ pays, first }) => pays && first < this.met.round)) this.splitSpells();
    if (this.rounds % ROUNDS_BETWEEN_SEARCHES === 0) this.followChange();
    if (this.spells.length > 1) this.spells = ranked(this.spells);
    for (const spell of this.spells) if (spell.isOver) this.end(spell);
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
      const [spell] = this.spellSince(bettors.since, situation, place);
      if (spell) this.begin(spell);
      if (spell?.situation.name === "computer-move") this.beginOwnAccount(spell);
      bettors.dismiss();
    }
  }

  private begin(spell: Spell): void {
    if (spell.isLoopOfOneMove || this.spellAt(spell.place)) return;
    this.spells.push(spell);
  }

  /** The same rounds may be told in the player's own moves and results, whose bettors are slower. */
  private beginOwnAccount(spell: Spell): void {
    const rivals = this.watches
      .filter(({ situation }) => situation.plainness >= 0 && !situation.period)
      .flatMap(({ situation, place }) => this.spellSince(spell.first, situation, place));
    for (const rival of betterAccount(spell, rivals)) {
      this.begin(rival);
      this.watches[rival.place]?.bettors.dismiss();
    }
  }

  /** Ends the main habit and begins another, if the player has swapped them. */
  private followChange(): void {
    const [main] = this.spells;
    const change = main && changeIn(main, this.sightings);
    if (!change) return;
    const accounts = causes(this.spells, this.sightings);
    const old = accounts.find((account) => account.includes(main)) as Account;
    const held = old.filter(({ first }) => first <= change.end);
    for (const spell of held) spell.cutAt(change.end, this.sightings);
    this.remember(held.length === old.length ? old : [main]);
    // The other spells may count rounds of the old habit, so they must be proved afresh.
    this.spells = [];
    for (const { bettors } of this.watches) bettors.dismiss();
    for (const spell of this.spellSince(change.start, main.situation, main.place))
      this.begin(spell);
  }

  /** What pays against this opponent was still a weakness against the one before. */
  private splitSpells(): void {
    const { round, habits } = this.met;
    for (const habit of habits) this.stopped.add(habit);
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
      this.stopped.add(pastHabit(account));
    }
  }

  /** The answer to one opponent's pattern says nothing about play against another. */
  private meet(opponent: string): void {
    const accounts = causes(this.spells, this.sightings);
    const weaknesses = accounts.filter(([spell]) => !spell.pays);
    this.met = { round: this.rounds + 1, habits: weaknesses.map(pastHabit) };
    for (const [spell] of accounts.reverse()) if (spell.pays) this.end(spell);
    for (const spell of this.spells) spell.meetAnotherOpponent();
    this.opponent = opponent;
  }
}
