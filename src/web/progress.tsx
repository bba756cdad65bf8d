import { signed } from "../core/text.ts";
import type { Habit } from "../review/coach/findings.ts";
import { MIN_STRETCH, Scores, type Stretch } from "../review/progress.ts";
import type { PlayEntry } from "../review/record.ts";
import { trendOf } from "../review/trend.ts";
import { Scale } from "./plot.tsx";

export function ProgressPanel({ plays, habits }: { plays: PlayEntry[]; habits: Habit[] }) {
  const scores = Scores.against("adaptive", plays);
  const { sentence, stretches } = trendOf(scores, habits);
  return (
    <section class="card trend" aria-labelledby="trend">
      <h2 id="trend">Are you getting better?</h2>
      <p
        class="answer"
        data-longest="Adaptive has learnt your habit: your score per 100 rounds fell from +100 to −100 after round 10000."
      >
        <span>{sentence}</span>
      </p>
      {stretches.length > 0 ? (
        <Bars stretches={stretches} />
      ) : (
        <p class="nothing">
          Nothing to show yet. You have played {scores.rounds} of the first {MIN_STRETCH} rounds
          against adaptive.
        </p>
      )}
      <p>
        Wins minus losses per 100 rounds. Shaded: where luck alone leaves it, 19 times in 20. Rounds
        are numbered as the coach numbers them.
      </p>
    </section>
  );
}

function Bars({ stretches }: { stretches: Stretch[] }) {
  const reaches = stretches.flatMap(({ per100, luck }) => [Math.abs(per100), luck]);
  const reach = 10 * Math.ceil(Math.max(...reaches) / 10);
  const bars = stretches.map(({ from, to, per100, luck }) => (
    <li
      key={from}
      class={per100 < 0 ? "behind" : "ahead"}
      style={{ "--share": Math.abs(per100) / reach, "--luck": luck / reach }}
    >
      <b>{signed(per100)}</b>
      <i />
      <span>
        <span class="unseen">
          where luck gives ±{Math.round(luck)}, in rounds {from} to{" "}
        </span>
        {to}
      </span>
    </li>
  ));
  return (
    <div class="plot">
      <Scale reach={reach} />
      <ol>{bars}</ol>
      <span class="extent">rounds against adaptive, from {stretches[0]?.from}</span>
    </div>
  );
}
