import { signed } from "../core/text.ts";
import { luckMargin } from "../review/luck.ts";

const MIN_ROUNDS = 20;
/** More points than this would not show, and would slow a long game. */
const MAX_POINTS = 200;

type Point = [round: number, score: number];

interface Props {
  /** Wins minus losses, after evenly spread rounds from 0 to the last. */
  scores: number[];
  rounds: number;
  label: string;
}

/** A running score, over the band in which luck alone leaves it. */
export function ScorePlot({ scores, rounds, label }: Props) {
  const last = scores.length - 1;
  const width = Math.max(MIN_ROUNDS, rounds);
  const line = sample(last).map((i): Point => [(i * rounds) / (last || 1), -(scores[i] ?? 0)]);
  const edge = sample(width).map((round): Point => [round, luckMargin(round)]);
  const mirrored = edge.map(([x, y]): Point => [x, -y]);
  const reaches = [...line, ...edge].map(([, y]) => Math.abs(y));
  const height = Math.ceil(Math.max(...reaches));
  return (
    <div class="plot" role="img" aria-label={label}>
      <Scale reach={height} />
      <svg
        aria-hidden="true"
        viewBox={`0 ${-height} ${width} ${2 * height}`}
        preserveAspectRatio="none"
      >
        <polygon points={[...edge, ...mirrored.reverse()].join(" ")} />
        <line x2={width} />
        <polyline points={line.join(" ")} />
      </svg>
      <span class="extent">round {width}</span>
    </div>
  );
}

/** The labels of the upright axis. They come first in a `.plot`. */
export function Scale({ reach }: { reach: number }) {
  return (
    <>
      <span aria-hidden="true">{signed(reach)}</span>
      <span aria-hidden="true">0</span>
      <span aria-hidden="true">{signed(-reach)}</span>
    </>
  );
}

/** Evenly spread whole numbers, from 0 to the last. */
function sample(last: number): number[] {
  const steps = Math.min(last, MAX_POINTS);
  return Array.from({ length: steps + 1 }, (_, step) => Math.round((step * last) / (steps || 1)));
}
