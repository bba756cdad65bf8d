// What the coach has found, and its words for it.

import { MOVE_NAMES, type Move } from "../../core/move.ts";
import { percent, plural } from "../../core/text.ts";
import { type Account, strengthOf } from "./causes.ts";
import { replyGains } from "./situations.ts";
import type { Figures, Spell } from "./spell.ts";

/** In fewer rounds than this, only a blatant habit can show. */
const FEW_ROUNDS = 30;

export const NUMBERING =
  "The coach numbers your rounds straight through, over all the games it has seen.";

const WIN_STAY_LOSE_SHIFT = {
  name: "win-stay-lose-shift",
  advice: "The last result says nothing about the next round, so choose afresh.",
};

/** The rounds in which a habit was held. */
export interface Span {
  from: number;
  to: number;
  /** How much better than chance the habit fits them, as a log-likelihood. */
  strength: number;
}

export interface Habit extends Span {
  situation: string;
  /** Which of the situation's three choices it is about. */
  deed: Move;
  count: number;
  of: number;
  /** The last few times that there was a habit in this situation before, oldest first. */
  earlier: Span[];
  /** What a player who knew of it would win in 100 rounds. */
  cost: number;
  stopped: boolean;
  /** The latest rounds speak against it, though not yet enough to say that it has stopped. */
  fading: boolean;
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

/** A present habit is counted up to `now`, and one that has stopped up to its end. */
export function describeHabit(account: Account, now?: number): Habit {
  const figuresOf = (spell: Spell) => (now === undefined ? spell : spell.figuresUpTo(now));
  const [lead] = account;
  const { name, advice } = account.length > 1 ? WIN_STAY_LOSE_SHIFT : lead.situation;
  const { counts, first, last } = figuresOf(lead);
  const evidence = account.map((spell) => evidenceFor(spell, figuresOf(spell)));
  return {
    situation: name,
    deed: lead.deed,
    count: counts[lead.deed],
    of: counts[0] + counts[1] + counts[2],
    from: first,
    to: last,
    strength: Math.round(strengthOf(account)),
    earlier: [],
    cost: Math.round(account.reduce((sum, spell) => sum + costOf(figuresOf(spell)), 0)),
    stopped: now === undefined,
    fading: now !== undefined && account.some((spell) => spell.isFading),
    evidence: [...headline(account), ...evidence].join(" "),
    advice,
  };
}

export function describePattern(account: Account, opponent: string): Pattern {
  return { opponent, evidence: describeHabit(account).evidence };
}

/** By the best reply, played whenever the situation comes up. */
function costOf({ counts, first, last }: Figures): number {
  return (100 * Math.max(...replyGains(counts))) / (last - first + 1);
}

/** The habit's name, where its figures do not give it. */
function headline([{ lap }, ...more]: Account): string[] {
  if (more.length > 0) return ["You stayed after a win and shifted after a loss."];
  if (new Set(lap).size < 2) return [];
  return [`You went round a loop: ${lap.map((move) => MOVE_NAMES[move]).join(", ")}.`];
}

function evidenceFor({ situation, deed }: Spell, { counts, first, last }: Figures): string {
  const { subject, deeds } = situation;
  const total = counts[0] + counts[1] + counts[2];
  const count = counts[deed];
  const figures = `(${count} of ${total}, in rounds ${first} to ${last}; chance is 33%)`;
  if (count === 0) return `${subject} never ${deeds[deed]} ${figures}.`;
  return `${subject} ${deeds[deed]} ${shareText(count / total)} of the time ${figures}.`;
}

/** Rounding must not turn seldom into never, nor nearly always into always. */
function shareText(share: number): string {
  if (share < 0.01) return "under 1%";
  if (share > 0.99 && share < 1) return "over 99%";
  return share < 1 / 3 ? `only ${percent(share)}` : percent(share);
}

export interface Section {
  heading: string;
  items: { finding: string; comment: string }[];
}

/** The same words for the terminal, the page and the review. */
export function sections({ rounds, habits, patterns }: Findings): Section[] {
  const present = habits
    .filter(({ stopped }) => !stopped)
    .map(({ evidence, earlier, cost, fading, advice }) => ({
      finding: evidence + earlierText(earlier),
      comment: `An opponent who knew this would win ${cost} more rounds than you in every 100. ${fading ? "Lately you do it less, so keep that up." : advice}`,
    }));
  const stopped = habits
    .filter(({ stopped }) => stopped)
    .map(({ evidence, earlier, cost }) => ({
      finding: evidence + earlierText(earlier),
      comment: `An opponent who knew this would have won ${cost} more rounds than you in every 100.`,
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

function earlierText(earlier: Span[]): string {
  const spans = earlier.map(({ from, to }) => `${from} to ${to}`).join(" and ");
  return spans && ` You also had a habit of this kind in rounds ${spans}.`;
}

function summary(rounds: number, hasHabits: boolean, hasOthers: boolean): string {
  if (hasHabits) return `Your habits now, after ${plural(rounds, "round")}:`;
  if (hasOthers) return `No habit stands out now, after ${plural(rounds, "round")}.`;
  if (rounds < FEW_ROUNDS) return `Too few rounds to tell your habits (${rounds} so far).`;
  return `No habit stands out from chance in ${plural(rounds, "round")}.`;
}

export function findingsLines(findings: Findings): string[] {
  const lines = sections(findings).flatMap(({ heading, items }) => [
    heading,
    ...items.map(({ finding, comment }) => `- ${finding} ${comment}`),
  ]);
  return lines.length > 1 ? [...lines, NUMBERING] : lines;
}
