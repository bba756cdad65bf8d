// Whether the player is getting better against `adaptive`. docs/fair-play.md explains the method.

import { signed } from "../core/text.ts";
import type { Habit, Span } from "./coach/findings.ts";
import { partition } from "./partition.ts";
import { MAX_STRETCHES, MIN_STRETCH, type Scores, type Stretch } from "./progress.ts";

/** `adaptive` may take this many rounds to read a habit that the coach has no name for. */
const LEARNING = 50;
const ROUNDS_NEEDED = 100;
/**
 * A habit that was only just proved was helped by luck, so a return to its usual share can pass for
 * its end. The start and end of a habit count as changes only from this strength.
 */
const STRENGTH_NEEDED = 20;

export interface Trend {
  answer: "better" | "worse" | "habit again" | "learnt" | "no change" | "too soon";
  sentence: string;
  /** The bars. A sentence with figures quotes the last two. */
  stretches: Stretch[];
}

type Answer = Omit<Trend, "stretches">;

export function trendOf(scores: Scores, habits: Habit[]): Trend {
  const edges = partition(scores, habitEdges(scores, habits));
  const relapse = relapseEdges(edges, habits, scores);
  if (relapse) {
    const stretches = stretchesAt(relapse, scores);
    return { ...habitAgain(...lastTwo(stretches)), stretches };
  }
  if (edges.length <= 2) return { ...unchanged(scores), stretches: scores.stretches() };
  const stretches = stretchesAt(edges, scores);
  const [before, since] = lastTwo(stretches);
  if (since.per100 >= before.per100) return { ...better(before, since), stretches };
  const isLearnt = isLearning(before, habits, scores);
  return { ...(isLearnt ? learnt(before, since) : worse(before, since)), stretches };
}

const isFirm = ({ strength }: Span) => strength >= STRENGTH_NEEDED;

/** Where the coach saw a habit begin or end, counted in rounds of `scores`. */
function habitEdges(scores: Scores, habits: Habit[]): number[] {
  const spans = habits.flatMap((habit) => [habit, ...habit.earlier]).filter(isFirm);
  return spans.flatMap(({ from, to }) => [scores.roundsUpTo(from - 1), scores.roundsUpTo(to)]);
}

function stretchesAt(edges: number[], scores: Scores): Stretch[] {
  const stretches = edges.slice(1).map((end, i) => scores.stretch(edges[i] as number, end));
  return stretches.slice(-MAX_STRETCHES);
}

function lastTwo(stretches: Stretch[]) {
  return stretches.slice(-2) as [before: Stretch, since: Stretch];
}

/** Whether the habits held after a fall in score were all there well before it. */
function isLearning(before: Stretch, habits: Habit[], scores: Scores): boolean {
  const middle = (before.from + before.to) / 2;
  const isOld = ({ situation, from }: Habit) => {
    // A habit first seen this early may have been there from the start.
    const opening = situation === "forecast" ? LEARNING : MIN_STRETCH;
    return from <= middle || scores.roundsUpTo(from) <= opening;
  };
  const held = habits.filter(({ to }) => to > before.to);
  return held.length > 0 && held.every(isOld);
}

/**
 * The edges with a relapse added, if the last stretch holds one: rounds free of habits, between a
 * habit that stopped and one that goes on. The coach sees that before the score can.
 */
function relapseEdges(edges: number[], habits: Habit[], scores: Scores): number[] | undefined {
  const present = habits.filter(({ stopped }) => !stopped);
  const past = habits.flatMap((habit) => (habit.stopped ? [habit] : habit.earlier)).filter(isFirm);
  if (present.length === 0 || past.length === 0) return undefined;
  const stop = scores.roundsUpTo(Math.max(...past.map(({ to }) => to)));
  const relapse = scores.roundsUpTo(Math.min(...present.map(({ from }) => from)) - 1);
  const lastCut = edges.at(-2) as number;
  const roundsClear = relapse - Math.max(stop, lastCut);
  if (roundsClear < MIN_STRETCH || relapse === scores.rounds) return undefined;
  const added = stop - lastCut >= MIN_STRETCH ? [stop, relapse] : [relapse];
  return edges.toSpliced(-1, 0, ...added);
}

function figures(before: Stretch, since: Stretch): string {
  return `from ${signed(before.per100)} to ${signed(since.per100)} after round ${before.to}`;
}

function better(before: Stretch, since: Stretch): Answer {
  const sentence = `Better: your score per 100 rounds rose ${figures(before, since)}.`;
  return { answer: "better", sentence };
}

function worse(before: Stretch, since: Stretch): Answer {
  const sentence = `Worse: your score per 100 rounds fell ${figures(before, since)}.`;
  return { answer: "worse", sentence };
}

function learnt(before: Stretch, since: Stretch): Answer {
  const sentence = `Adaptive has learnt your habit: your score per 100 rounds fell ${figures(before, since)}.`;
  return { answer: "learnt", sentence };
}

function habitAgain(before: Stretch, since: Stretch): Answer {
  const sentence = `You have a habit again: your score per 100 rounds went ${figures(before, since)}.`;
  return { answer: "habit again", sentence };
}

function unchanged(scores: Scores): Answer {
  if (scores.rounds < ROUNDS_NEEDED) {
    const sentence = `Too soon to tell, before ${ROUNDS_NEEDED} rounds against adaptive.`;
    return { answer: "too soon", sentence };
  }
  const { per100, luck } = scores.stretch(0, scores.rounds);
  const sentence =
    Math.abs(per100) > 2 * luck
      ? `No change: your score per 100 rounds stays near ${signed(per100)}, which is far beyond luck.`
      : "No change in your score stands out from luck.";
  return { answer: "no change", sentence };
}
