// Means, and how far luck could move them. Only luck within each pairing counts as noise.

import jStat from "jstat";

export type Interval = [low: number, high: number];

export interface Estimate {
  return: number;
  /** The 95% interval, or null where one match gives no idea of the spread. */
  interval: Interval | null;
}

/** One figure from each of a pair's matches. */
export interface Sample {
  count: number;
  mean: number;
  variance: number;
}

/** The chance of missing the truth on each side. */
const TAIL = 0.025;

export function sampleOf(values: number[]): Sample {
  const centre = mean(values);
  const squares = values.reduce((total, value) => total + (value - centre) ** 2, 0);
  return { count: values.length, mean: centre, variance: squares / (values.length - 1) };
}

/** The mean over a fixed field, from a sample for each opponent. No score is beyond ±`limit`. */
export function estimate(field: Sample[], limit = Infinity): Estimate {
  const weights = field.map(() => 1);
  return {
    return: mean(field.map((sample) => sample.mean)),
    interval: within([-limit, limit], divided(intervalOfSum(field, weights), field.length)),
  };
}

/**
 * The aggregate is the least of several sums: the return, and the return plus the score against
 * each opponent. Luck can pull any of them down, so the upper bounds share their tail (Bonferroni).
 */
export function aggregateInterval(field: Sample[], rounds: number): Interval | null {
  const even = field.map(() => 1);
  const sums = [even, ...field.map((_, worst) => even.with(worst, 1 + field.length))];
  const intervals = sums.map((weights) => intervalOfSum(field, weights, TAIL / sums.length));
  if (!intervals.every((interval) => interval !== null)) return null;
  const low = Math.min(...intervals.map(([low]) => low));
  const high = Math.min(...intervals.map(([, high]) => high));
  return within([-2 * rounds, rounds], divided([low, high], field.length));
}

/**
 * Luck often gives a few wins in a row, whose points have no spread. So where the scores vary,
 * about one match's worth of doubt is shared among the pairings.
 */
export function pointsInterval(points: Sample[], scores: Sample[]): Interval | null {
  const samples = points.map((sample, i) => {
    const doubt = scores[i]?.variance ? 1 / (sample.count * points.length) : 0;
    return { ...sample, variance: sample.variance + doubt };
  });
  const counts = samples.map(({ count }) => count);
  return within([0, sum(counts)], intervalOfSum(samples, counts));
}

/** Welch's interval for a weighted sum of means. */
function intervalOfSum(samples: Sample[], weights: number[], upperTail = TAIL): Interval | null {
  if (samples.some(({ count }) => count < 2)) return null;
  let [total, variance, unsteadiness] = [0, 0, 0];
  for (const [i, sample] of samples.entries()) {
    const weight = weights[i] as number;
    const part = (weight ** 2 * sample.variance) / sample.count;
    total += weight * sample.mean;
    variance += part;
    unsteadiness += part ** 2 / (sample.count - 1);
  }
  if (variance === 0) return [total, total];
  // The Welch–Satterthwaite degrees of freedom.
  const freedom = variance ** 2 / unsteadiness;
  const margin = (tail: number) => jStat.studentt.inv(1 - tail, freedom) * Math.sqrt(variance);
  return [total - margin(TAIL), total + margin(upperTail)];
}

function divided(interval: Interval | null, by: number): Interval | null {
  return interval && [interval[0] / by, interval[1] / by];
}

function within([least, most]: Interval, interval: Interval | null): Interval | null {
  return interval && [Math.max(least, interval[0]), Math.min(most, interval[1])];
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: number[]): number {
  return sum(values) / values.length;
}
