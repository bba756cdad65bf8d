import type { PageData } from "../../arena/results/highlights.ts";
import { linkTo } from "./address.ts";

export function Log({ summary, log }: { summary: string; log: string }) {
  if (!log) return null;
  return (
    <details>
      <summary>{summary}</summary>
      <pre>{log}</pre>
    </details>
  );
}

interface Props {
  notes: PageData["forfeitNotes"];
  /** The bots that have a row. A pair is opened from the side of one of these. */
  ranked: string[];
}

export function Forfeits({ notes, ranked }: Props) {
  return notes.map(({ name, opponentName, summary, error, log }) => (
    <div class="stack" key={summary}>
      <p class="forfeit">
        {summary}{" "}
        <a href={ranked.includes(name) ? linkTo(name, opponentName) : linkTo(opponentName, name)}>
          See the matches against {opponentName}
        </a>
      </p>
      {error && <pre>{error}</pre>}
      <Log summary="What it printed before" log={log} />
    </div>
  ));
}
