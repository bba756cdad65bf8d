// Whether the player is getting better against `adaptive`. docs/fair-play.md explains the method.

import { signed } from "../core/text.ts";
import type { Habit } from "./coach/findings.ts";
import { LUCK_DEVIATIONS } from "./luck.ts";
import type { Scores, Stretch } from "./progress.ts";

/** A rise in score, in standard errors: at a round that the coach names, and at one found by search. */
const RISE_AT_NAMED_ROUND = LUCK_DEVIATIONS;
const RISE_AT_FOUND_ROUND = 4;
/** A fall needs more, since `adaptive` slowly gains on a player who does not change. */
const FALL = 5;
/** A mild habit has bursts and lulls, which the coach may take for its start and end. Few last this long. */
const ROUNDS_HELD = 50;
const ROUNDS_CLEAR = 80;
/** The search tries every so many rounds. */
const STEP = 10;
/** A fall as early as this is `adaptive` learning the player, who need not have changed. */
const LEARNING = 50;
const ROUNDS_NEEDED = 100;

export interface Trend {
  answer: "better" | "worse" | "no change" | "too soon";
  sentence: string;
}

type Change = [before: Stretch, since: Stretch];

export function trendOf(scores: Scores, habits: Habit[]): Trend {
  const change = afterHabits(scores, habits) ?? latestChange(scores, 0);
  if (change) {
    const [before, since] = change;
    const figures = `from ${signed(before.per100)} to ${signed(since.per100)} after round ${before.to}`;
    return gapOf(change) > 0
      ? { answer: "better", sentence: `Better: your score per 100 rounds rose ${figures}.` }
      : { answer: "worse", sentence: `Worse: your score per 100 rounds fell ${figures}.` };
  }
  if (scores.rounds < ROUNDS_NEEDED)
    return { answer: "too soon", sentence: `Too soon to tell, before round ${ROUNDS_NEEDED}.` };
  return { answer: "no change", sentence: "No change in your score stands out from luck." };
}

/** The rise since the last habit stopped, if none is left. The coach sees that long before the score can. */
function afterHabits(scores: Scores, habits: Habit[]): Change | undefined {
  const latest = habits.toSorted((a, b) => a.to - b.to).at(-1);
  if (!latest || habits.some(({ stopped }) => !stopped)) return undefined;
  const start = scores.roundsUpTo(latest.from - 1);
  const split = scores.roundsUpTo(latest.to);
  if (split - start < ROUNDS_HELD || scores.rounds - split < ROUNDS_CLEAR) return undefined;
  const change = splitAt(scores, start, split);
  return gapOf(change) >= RISE_AT_NAMED_ROUND ? change : undefined;
}

/** Binary segmentation: the clearest change after round `start`, unless there is another after that. */
function latestChange(scores: Scores, start: number): Change | undefined {
  let clearest: Change | undefined;
  let widest = RISE_AT_FOUND_ROUND;
  for (let split = start + STEP; split <= scores.rounds - STEP; split += STEP) {
    const change = splitAt(scores, start, split);
    const gap = Math.abs(gapOf(change));
    if (gap > widest) [clearest, widest] = [change, gap];
  }
  if (!clearest) return undefined;
  return latestChange(scores, clearest[0].to) ?? (isPlayers(clearest) ? clearest : undefined);
}

/** Whether it is the player's doing, and not `adaptive` learning them. */
function isPlayers(change: Change): boolean {
  const gap = gapOf(change);
  return gap > 0 || (-gap >= FALL && change[0].to > LEARNING);
}

function splitAt(scores: Scores, start: number, split: number): Change {
  return [scores.stretch(start, split), scores.stretch(split, scores.rounds)];
}

/** The rise in score, in standard errors. */
function gapOf([before, since]: Change): number {
  return (LUCK_DEVIATIONS * (since.per100 - before.per100)) / Math.hypot(before.luck, since.luck);
}
