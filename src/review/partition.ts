// Change points in a score, by optimal partitioning (Jackson and others, 2005): of all the ways to
// cut the rounds into stretches, the one that fits best after a penalty for each cut.

import { ROUND_VARIANCE } from "./luck.ts";
import { MIN_STRETCH, type Scores } from "./progress.ts";

/** In squared standard errors. A cut costs less where the coach saw the player's moves change. */
const PENALTY = { atHabit: 5, elsewhere: 20 };
/** Other cuts are tried every few rounds, and more sparsely in a long history, to bound the time. */
const MIN_STEP = 5;
const MAX_TRIED = 200;

/** The best way to cut the rounds up to `end`. */
interface Partition {
  end: number;
  fit: number;
  previous?: Partition;
}

/** The edges of the stretches, from 0 to the last round. All count rounds of `scores`. */
export function partition(scores: Scores, habitEdges: number[]): number[] {
  const partitions: Partition[] = [{ end: 0, fit: 0 }];
  for (const end of candidates(scores.rounds, habitEdges)) {
    const best = bestUpTo(end, partitions, scores);
    best.fit -= habitEdges.includes(end) ? PENALTY.atHabit : PENALTY.elsewhere;
    partitions.push(best);
  }
  const edges: number[] = [];
  let step: Partition | undefined = bestUpTo(scores.rounds, partitions, scores);
  for (; step; step = step.previous) edges.unshift(step.end);
  return edges;
}

function candidates(rounds: number, habitEdges: number[]): number[] {
  const step = MIN_STEP * Math.ceil(rounds / (MIN_STEP * MAX_TRIED));
  const grid = Array.from({ length: rounds / step }, (_, i) => i * step);
  return [...new Set([...grid, ...habitEdges])]
    .filter((cut) => cut >= MIN_STRETCH && cut <= rounds - MIN_STRETCH)
    .sort((a, b) => a - b);
}

function bestUpTo(end: number, partitions: Partition[], scores: Scores): Partition {
  const best: Partition = { end, fit: -Infinity };
  for (const previous of partitions) {
    const length = end - previous.end;
    if (length < MIN_STRETCH) break;
    const score = scores.between(previous.end, end);
    const fit = previous.fit + (score * score) / (ROUND_VARIANCE * length);
    if (fit <= best.fit) continue;
    best.fit = fit;
    best.previous = previous;
  }
  return best;
}
