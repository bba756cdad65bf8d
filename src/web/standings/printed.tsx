import { placeText } from "../../arena/causes.ts";
import type { PageData } from "../../arena/results/highlights.ts";
import type { Unranked } from "../../arena/results/report.ts";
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

export function LeftOut({ entries }: { entries: Unranked[] }) {
  return entries.map((entry) => (
    <div class="stack" key={entry.name}>
      <p class="forfeit">
        <b>{entry.name}</b>
        {placeText(entry)}: {entry.cause}
      </p>
      <Log summary="The error in full" log={entry.stderr} />
    </div>
  ));
}

export function Forfeits({ notes }: { notes: PageData["forfeitNotes"] }) {
  return notes.map(({ name, opponentName, summary, error, log }) => (
    <div class="stack" key={summary}>
      <p class="forfeit">
        {summary} <a href={linkTo(name, opponentName)}>See the matches against {opponentName}</a>
      </p>
      {error && <pre>{error}</pre>}
      <Log summary="What it printed before" log={log} />
    </div>
  ));
}
