import jStat from "jstat";

export interface Estimate {
  return: number;
  /** The 95% interval, or null where one match gives no idea of the spread. */
  interval: [low: number, high: number] | null;
}

/**
 * The mean over a fixed field, from the scores against each opponent. Only luck within each
 * pairing counts as noise.
 */
export function estimate(field: number[][]): Estimate {
  const overall = mean(field.map(mean));
  if (field.some((scores) => scores.length < 2)) return { return: overall, interval: null };
  const pairings = field.map((scores) => ({
    variance: varianceOfMean(scores),
    freedom: scores.length - 1,
  }));
  const variance = sum(pairings.map((pairing) => pairing.variance));
  if (variance === 0) return { return: overall, interval: [overall, overall] };
  // The Welch–Satterthwaite degrees of freedom.
  const freedom =
    variance ** 2 / sum(pairings.map((pairing) => pairing.variance ** 2 / pairing.freedom));
  const margin = (jStat.studentt.inv(0.975, freedom) * Math.sqrt(variance)) / field.length;
  return { return: overall, interval: [overall - margin, overall + margin] };
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: number[]): number {
  return sum(values) / values.length;
}

function varianceOfMean(scores: number[]): number {
  const centre = mean(scores);
  const squares = scores.map((score) => (score - centre) ** 2);
  return sum(squares) / (scores.length - 1) / scores.length;
}
