export interface Estimate {
  return: number;
  /** The 95% interval, or null where one match gives no idea of the spread. */
  interval: [low: number, high: number] | null;
}

/** One bot's scores against one opponent. Sums are exact, so their order makes no difference. */
export class Scores {
  count = 0;
  private sum = 0;
  private sumOfSquares = 0n;

  add(score: number): void {
    this.count++;
    this.sum += score;
    this.sumOfSquares += BigInt(score * score);
  }

  get mean(): number {
    return this.sum / this.count;
  }

  get varianceOfMean(): number {
    const spread = BigInt(this.count) * this.sumOfSquares - BigInt(this.sum) ** 2n;
    return Number(spread) / (this.count ** 2 * (this.count - 1));
  }
}

/** The mean over a fixed field of opponents. Only luck within each pairing counts as noise. */
export function estimate(field: Scores[]): Estimate {
  const total = (term: (scores: Scores) => number) =>
    field.reduce((sum, scores) => sum + term(scores), 0);
  const mean = total((scores) => scores.mean) / field.length;
  if (field.some((scores) => scores.count < 2)) return { return: mean, interval: null };
  const variance = total((scores) => scores.varianceOfMean);
  // The Welch–Satterthwaite degrees of freedom.
  const freedom =
    variance ** 2 / total((scores) => scores.varianceOfMean ** 2 / (scores.count - 1));
  const margin = variance === 0 ? 0 : (studentT(freedom) * Math.sqrt(variance)) / field.length;
  return { return: mean, interval: [mean - margin, mean + margin] };
}

/** The 97.5% point of Student's t: from the table for small samples, and within 0.4% above. */
function studentT(freedom: number): number {
  const table = [12.706, 4.303, 3.182, 2.776];
  return table[Math.round(freedom) - 1] ?? 1.96 + 2.37 / freedom + 3.2 / freedom ** 2;
}
