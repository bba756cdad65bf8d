// What the player does now, and used to do. docs/fair-play.md explains the design.

import { compareOutcome, type Move, type Round, stepsBetween } from "../../core/move.ts";
import { Bettors } from "./bettors.ts";
import { causes } from "./causes.ts";
import {
  describeHabit,
  describePattern,
  type Findings,
  type Habit,
  type Pattern,
} from "./findings.ts";
import { SITUATIONS } from "./situations.ts";
import { type Sighting, Spell } from "./spell.ts";

const FALSE_ALARMS = 0.05;
const WEALTH_NEEDED = SITUATIONS.length / FALSE_ALARMS;
/** At least this many of the latest rounds are kept, and fewer than twice as many. */
const ROUNDS_KEPT = 300;

export class Habits {
  private rounds = 0;
  private opponent = "";
  private sightings: Sighting[] = [];
  /** For each situation: its spell, or else bettors who look for one in the rounds after `since`. */
  private readonly watches = SITUATIONS.map((situation, place) => ({
    situation,
    place,
    bettors: new Bettors(),
    since: 0,
    spell: undefined as Spell | undefined,
  }));
  /** The latest in each situation. */
  private readonly stopped = new Map<string, Habit>();
  private readonly patterns = new Map<string, Pattern>();

  /** `last` is the round before, if the player can have been reacting to it. */
  observe({ player, computer }: Round, last: Round | undefined, opponent: string): void {
    if (opponent !== this.opponent) this.meet(opponent);
    const origins = SITUATIONS.map((situation) => situation.from(last));
    const sighting = {
      number: ++this.rounds,
      player,
      outcome: compareOutcome(computer, player),
      origins,
    };
    if (this.sightings.push(sighting) === 2 * ROUNDS_KEPT)
      this.sightings = this.sightings.slice(ROUNDS_KEPT);

    for (const watch of this.watches) {
      const origin = origins[watch.place];
      if (origin === undefined) continue;
      if (watch.spell) watch.spell.observe(sighting);
      else if (watch.bettors.observe(stepsBetween(origin, player)) >= WEALTH_NEEDED)
        this.begin(watch);
    }
    for (const watch of this.watches) if (watch.spell?.isOver) this.end(watch.spell);
  }

  findings(): Findings {
    const spells = this.causes();
    const present = spells
      .filter((spell) => !spell.pays)
      .map((spell) => describeHabit(spell, false));
    const patterns = new Map(this.patterns);
    const paying = spells.find((spell) => spell.pays);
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

  private causes(): Spell[] {
    return causes(
      this.watches.flatMap(({ spell }) => spell ?? []),
      this.sightings,
    );
  }

  private begin(watch: (typeof this.watches)[number]): void {
    const { situation, place, bettors, since } = watch;
    const seen = this.sightings.filter(
      ({ number, origins }) => number > since && origins[place] !== undefined,
    );
    const choices = seen.map(({ origins, player }) => stepsBetween(origins[place] as Move, player));
    watch.spell = new Spell(situation, place, seen.slice(-bettors.richestAge(choices)));
  }

  /** With a cause go the spells that it explained, and the evidence for more that it left. */
  private end(spell: Spell): void {
    const all = this.causes();
    const isCause = all.includes(spell);
    if (isCause && spell.pays)
      this.patterns.set(this.opponent, describePattern(spell, this.opponent));
    else if (isCause) this.stopped.set(spell.situation.name, describeHabit(spell, true));
    for (const watch of this.watches) {
      const isEffect = isCause && !(watch.spell && all.includes(watch.spell));
      if (watch.spell !== spell && !isEffect) continue;
      watch.spell = undefined;
      watch.since = this.rounds;
      watch.bettors.dismiss();
    }
  }

  /** The answer to one opponent's pattern says nothing about play against another. */
  private meet(opponent: string): void {
    for (const spell of this.causes().reverse()) if (spell.pays) this.end(spell);
    for (const { spell } of this.watches) spell?.meetAnotherOpponent();
    this.opponent = opponent;
  }
}
