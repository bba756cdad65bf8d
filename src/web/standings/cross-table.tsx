import type { HeadToHead } from "../../arena/results/head-to-head.ts";
import { forfeitsText } from "../../arena/results/match-phrasing.ts";
import {
  cellText,
  FORFEITED,
  FORFEITED_MEANING,
  hasForfeits,
} from "../../arena/results/phrasing.ts";
import type { Report } from "../../arena/results/report.ts";
import { linkTo } from "./address.ts";
import { NameCell } from "./ranking.tsx";
import { ScrollingGrid } from "./scrolling.tsx";

interface Props {
  report: Report;
  pairs: (HeadToHead | undefined)[][];
}

export function CrossTable({ report, pairs }: Props) {
  const { names, opponentNames } = report.crossTable;
  return (
    <section class="card cross" aria-labelledby="cross">
      <h2 id="cross">Each row's mean score against each column</h2>
      <p>Choose a score to see its matches.</p>
      <ScoreKey pairs={pairs.flat()} />
      <ScrollingGrid label="Mean scores">
        <thead>
          <tr>
            <td />
            {opponentNames.map((name) => (
              <th key={name} scope="col">
                <span class="name">{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {names.map((name, row) => (
            <tr key={name}>
              <NameCell name={name} />
              {opponentNames.map((opponent, column) => (
                <Score key={opponent} pair={pairs[row]?.[column]} rounds={report.rounds} />
              ))}
            </tr>
          ))}
        </tbody>
      </ScrollingGrid>
    </section>
  );
}

export function Score({ pair, rounds }: { pair: HeadToHead | undefined; rounds: number }) {
  if (!pair) return <td />;
  // The square root keeps a small lead visible beside a clean sweep.
  const strength = Math.sqrt(Math.abs(pair.return) / rounds);
  const title = `${pair.names.join(" against ")}. ${forfeitsText(pair)}`.trim();
  return (
    <td class={`mean ${tintOf(pair)}`} style={{ "--strength": strength }}>
      <a href={linkTo(...pair.names)} title={title}>
        {cellText(pair)}
      </a>
    </td>
  );
}

/** Where a match was forfeited, the score does not say who won. */
function tintOf(pair: HeadToHead): string {
  if (hasForfeits(pair)) return "forfeited";
  return pair.return < 0 ? "behind" : "ahead";
}

export function ScoreKey({ pairs }: { pairs: (HeadToHead | undefined)[] }) {
  return (
    <ul class="key" aria-label="Key">
      <li class="mean ahead">Ahead</li>
      <li class="mean behind">Behind</li>
      <li>The deeper the colour, the wider the margin.</li>
      {pairs.some((pair) => pair && hasForfeits(pair)) && (
        <li>
          <span class="mean forfeited">{FORFEITED}</span> {FORFEITED_MEANING}
        </li>
      )}
    </ul>
  );
}
