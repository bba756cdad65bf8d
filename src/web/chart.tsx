import { plural, signed } from "../core/text.ts";
import { luckMargin } from "../review/luck.ts";
import { ScorePlot } from "./plot.tsx";

/** `scores` holds wins minus losses after 0, 1, 2… rounds. */
export function Chart({ scores }: { scores: number[] }) {
  const played = scores.length - 1;
  const standing = `${signed(scores.at(-1) ?? 0)} after ${plural(played, "round")}`;
  const reach = `±${Math.round(luckMargin(played))}`;
  return (
    <section class="card chart" aria-labelledby="chart">
      <h2 id="chart">This game</h2>
      <p data-longest="Your wins minus losses: +100 after 1000 rounds">
        <span>Your wins minus losses: {standing}</span>
      </p>
      <ScorePlot
        scores={scores}
        rounds={played}
        label={`Your score is ${standing}. Luck alone gives ${reach}.`}
      />
      <p>Shaded: where luck alone leaves it, 19 times in 20.</p>
    </section>
  );
}
