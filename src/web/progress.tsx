import { signed } from "../core/text.ts";
import { stretchesAgainst } from "../review/progress.ts";
import type { PlayEntry } from "../review/record.ts";

export function ProgressPanel({ plays }: { plays: PlayEntry[] }) {
  const stretches = stretchesAgainst("adaptive", plays);
  const reach = Math.max(20, ...stretches.map(({ per100 }) => Math.abs(per100)));
  const bars = stretches.map(({ from, to, per100 }) => (
    <li
      key={from}
      class={per100 < 0 ? "behind" : "ahead"}
      style={{ "--share": Math.abs(per100) / reach }}
    >
      <b>{signed(per100)}</b>
      <i />
      <span>
        <span class="unseen">in rounds {from} to </span>
        {to}
      </span>
    </li>
  ));
  return (
    <section class="card trend" aria-labelledby="trend">
      <h2 id="trend">Are you getting better?</h2>
      <p>
        Your score per 100 rounds against adaptive, from your first round to your latest. Near 0, it
        cannot read you.
      </p>
      <ol>{bars}</ol>
    </section>
  );
}
