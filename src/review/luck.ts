/** How far from 0 luck alone leaves wins minus losses, 19 times in 20. A round's variance is 2/3. */
export function luckMargin(rounds: number): number {
  return 1.96 * Math.sqrt((2 * rounds) / 3);
}
