// What the coach has found, and its words for it.

import type { Move } from "../../core/move.ts";
import { percent, plural } from "../../core/text.ts";
import type { Spell } from "./spell.ts";

/** In fewer rounds than this, only a blatant habit can show. */
const FEW_ROUNDS = 30;

export interface Habit {
  situation: string;
  /** Which of the situation's three choices it is about. */
  deed: Move;
  count: number;
  of: number;
  /** What a player who knew of it would win in 100 rounds. */
  cost: number;
  stopped: boolean;
  evidence: string;
  advice: string;
}

/** Play that is predictable because it answers an opponent's pattern. */
export interface Pattern {
  opponent: string;
  evidence: string;
}

export interface Findings {
  rounds: number;
  /** The present ones, strongest first, and then those that have stopped. */
  habits: Habit[];
  patterns: Pattern[];
}

export function describeHabit(spell: Spell, stopped: boolean): Habit {
  const { situation, deed, counts, total } = spell;
  return {
    situation: situation.name,
    deed,
    count: counts[deed],
    of: total,
    cost: Math.round(spell.cost),
    stopped,
    evidence: evidenceFor(spell),
    advice: situation.advice,
  };
}

export function describePattern(spell: Spell, opponent: string): Pattern {
  return { opponent, evidence: evidenceFor(spell) };
}

function evidenceFor({ situation, deed, counts, total, first, last }: Spell): string {
  const { subject, deeds } = situation;
  const count = counts[deed];
  const figures = `(${count} of ${total}, in rounds ${first} to ${last}; chance is 33%)`;
  if (count === 0) return `${subject} never ${deeds[deed]} ${figures}.`;
  const share =
    count < total / 100
      ? "under 1%"
      : `${count < total / 3 ? "only " : ""}${percent(count / total)}`;
  return `${subject} ${deeds[deed]} ${share} of the time ${figures}.`;
}

export interface Section {
  heading: string;
  items: { finding: string; comment: string }[];
}

/** The same words for the terminal, the page and the review. */
export function sections({ rounds, habits, patterns }: Findings): Section[] {
  const present = habits
    .filter(({ stopped }) => !stopped)
    .map(({ evidence, cost, advice }) => ({
      finding: evidence,
      comment: `Over 100 rounds, a player who knew would beat you by ${cost}. ${advice}`,
    }));
  const stopped = habits
    .filter(({ stopped }) => stopped)
    .map(({ evidence, cost }) => ({
      finding: evidence,
      comment: `Over 100 rounds, a player who knew would have beaten you by ${cost}.`,
    }));
  const found = patterns.map(({ opponent, evidence }) => ({
    heading: `You found a pattern in the play of ${opponent}, and beat it:`,
    items: [{ finding: evidence, comment: "While it wins, that is good play, and no habit." }],
  }));
  const others = [
    ...(stopped.length > 0 ? [{ heading: "Habits that you have stopped:", items: stopped }] : []),
    ...found,
  ];
  return [
    { heading: summary(rounds, present.length > 0, others.length > 0), items: present },
    ...others,
  ];
}

function summary(rounds: number, hasHabits: boolean, hasOthers: boolean): string {
  if (hasHabits) return `Your habits now, after ${plural(rounds, "round")}:`;
  if (hasOthers) return `No habit stands out now, after ${plural(rounds, "round")}.`;
  if (rounds < FEW_ROUNDS) return `Too few rounds to tell your habits (${rounds} so far).`;
  return `No habit stands out from chance in ${plural(rounds, "round")}.`;
}

export function findingsLines(findings: Findings): string[] {
  return sections(findings).flatMap(({ heading, items }) => [
    heading,
    ...items.map(({ finding, comment }) => `- ${finding} ${comment}`),
  ]);
}
