import type { HeadToHead } from "../../arena/results/head-to-head.ts";
import type { PageData } from "../../arena/results/highlights.ts";
import { Grid } from "../grid.tsx";
import { Score } from "./cross-table.tsx";
import { Forfeits } from "./printed.tsx";

/** One bot's forfeits, and its row of scores from the worst to the best. */
export function Bot({ data, name, pairs }: { data: PageData; name: string; pairs: HeadToHead[] }) {
  const { report, forfeitNotes } = data;
  return (
    <div class="stack bot">
      <Forfeits notes={forfeitNotes.filter((note) => note.name === name)} ranked={[name]} />
      <p>Its worst opponent comes first. Choose a score to see its matches.</p>
      <Grid label={`Mean scores of ${name}`}>
        <thead>
          <tr>
            <th scope="col">Against</th>
            <th scope="col">Mean score</th>
          </tr>
        </thead>
        <tbody>
          {pairs
            .toSorted((a, b) => a.return - b.return)
            .map((pair) => (
              <tr key={pair.names[1]}>
                <th scope="row">{pair.names[1]}</th>
                <Score pair={pair} rounds={report.rounds} />
              </tr>
            ))}
        </tbody>
      </Grid>
    </div>
  );
}
