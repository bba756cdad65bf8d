import type { HeadToHead } from "../../arena/results/head-to-head.ts";
import type { PageData } from "../../arena/results/highlights.ts";
import { Grid } from "../grid.tsx";
import { Score, ScoreKey } from "./cross-table.tsx";
import { Forfeits } from "./printed.tsx";

/** One bot's forfeits, and its scores from the worst to the best. */
export function Bot({ data, name, pairs }: { data: PageData; name: string; pairs: HeadToHead[] }) {
  const { report, forfeitNotes } = data;
  // A bot of the field is second in its pairs, and the scores are its opponents'.
  const isRanked = report.crossTable.names.includes(name);
  const opponent = ({ names }: HeadToHead) => names[isRanked ? 1 : 0];
  const worstFirst = pairs.toSorted((a, b) => (isRanked ? 1 : -1) * (a.return - b.return));
  return (
    <div class="stack bot">
      <Forfeits notes={forfeitNotes.filter((note) => note.name === name)} />
      <p>Its worst opponent comes first. Choose a score to see its matches.</p>
      <Grid label={`Mean scores of ${name}`}>
        <thead>
          <tr>
            <th scope="col">{isRanked ? "Against" : "Bot"}</th>
            <th scope="col">{isRanked ? "Mean score" : `Mean score against ${name}`}</th>
          </tr>
        </thead>
        <tbody>
          {worstFirst.map((pair) => (
            <tr key={opponent(pair)}>
              <th scope="row">{opponent(pair)}</th>
              <Score pair={pair} rounds={report.rounds} />
            </tr>
          ))}
        </tbody>
      </Grid>
      <ScoreKey pairs={pairs} />
    </div>
  );
}
