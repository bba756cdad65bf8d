import { plural } from "../core/text.ts";
import { luckMargin } from "../review/luck.ts";

const MIN_ROUNDS = 20;
/** More points than this would not show, and would slow a long game. */
const MAX_POINTS = 200;

/** `scores` holds wins minus losses after 0, 1, 2… rounds. */
export function Chart({ scores }: { scores: number[] }) {
  const played = scores.length - 1;
  const standing = `${signed(scores.at(-1) ?? 0)} after ${plural(played, "round")}`;
  const reach = `±${Math.round(luckMargin(played))}`;
  return (
    <section class="card chart" aria-labelledby="chart">
      <h2 id="chart">
        Running score <span>{standing}</span>
      </h2>
      <Plot scores={scores} label={`Your score is ${standing}. Luck alone gives ${reach}.`} />
      <p>Shaded: where luck alone leaves it, 19 times in 20.</p>
    </section>
  );
}

function Plot({ scores, label }: { scores: number[]; label: string }) {
  const width = Math.max(MIN_ROUNDS, scores.length - 1);
  const line = sample(scores.length - 1).map((round): Point => [round, -(scores[round] ?? 0)]);
  const edge = sample(width).map((round): Point => [round, luckMargin(round)]);
  const mirrored = edge.map(([x, y]): Point => [x, -y]);
  const band = [...edge, ...mirrored.reverse()];
  const reaches = [...line, ...edge].map(([, y]) => Math.abs(y));
  const height = 1.1 * Math.max(...reaches);
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 ${-height} ${width} ${2 * height}`}
      preserveAspectRatio="none"
    >
      <polygon points={band.join(" ")} />
      <line x2={width} />
      <polyline points={line.join(" ")} />
    </svg>
  );
}

function signed(score: number): string {
  if (score < 0) return `−${-score}`;
  return score > 0 ? `+${score}` : "0";
}

type Point = [x: number, y: number];

/** Evenly spread rounds, from 0 to the last. */
function sample(last: number): number[] {
  const steps = Math.min(last, MAX_POINTS);
  return Array.from({ length: steps + 1 }, (_, step) => Math.round((step * last) / (steps || 1)));
}
