import type { HeadToHead } from "../../arena/results/head-to-head.ts";
import { forfeitsText } from "../../arena/results/match-phrasing.ts";
import type { Report } from "../../arena/results/standings.ts";
import { tenths } from "../../core/text.ts";
import { Grid } from "../grid.tsx";
import { linkTo } from "./address.ts";
import { NameCell } from "./ranking.tsx";

interface Props {
  report: Report;
  pairs: (HeadToHead | undefined)[][];
}

export function CrossTable({ report, pairs }: Props) {
  const { names, opponentNames } = report.crossTable;
  const hasForfeits = pairs.flat().some((pair) => pair && forfeitsText(pair));
  return (
    <section class="card cross" aria-labelledby="cross">
      <h2 id="cross">Each row's mean score against each column</h2>
      <p>
        Choose a score to see its matches.
        {hasForfeits && " † marks a pair in which a match was forfeited."}
      </p>
      <Grid label="Mean scores">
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
      </Grid>
    </section>
  );
}

export function Score({ pair, rounds }: { pair: HeadToHead | undefined; rounds: number }) {
  if (!pair) return <td />;
  const [score, forfeits] = [tenths(pair.return), forfeitsText(pair)];
  // The square root keeps a small lead visible beside a clean sweep.
  const strength = Math.sqrt(Math.abs(pair.return) / rounds);
  return (
    <td class={`mean ${pair.return < 0 ? "behind" : "ahead"}`} style={{ "--strength": strength }}>
      <a href={linkTo(...pair.names)} title={`${pair.names.join(" against ")}. ${forfeits}`.trim()}>
        {score}
        {forfeits && "†"}
      </a>
    </td>
  );
}
