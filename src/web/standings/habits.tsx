import { type ShownMatch, seenFrom } from "../../arena/results/head-to-head.ts";
import { evidenceText, verdictText } from "../../arena/results/match-phrasing.ts";
import { verdictsOn } from "../../arena/results/verdicts.ts";

/** The coach on both sides, and first on the one that was behind. It runs here, as few matches are ever opened. */
export function Habits({ names, moves, skipped, played, running }: ShownMatch) {
  const seats = (running.at(-1) ?? 0) > 0 ? ([1, 0] as const) : ([0, 1] as const);
  const { length } = moves[0];
  return (
    <div class="stack habits">
      {seats.map((seat) => (
        <Side
          key={seat}
          names={seenFrom(seat, names)}
          moves={seenFrom(seat, moves)}
          skipped={skipped}
        />
      ))}
      {length < played && (
        <p>
          The coach saw rounds {skipped + 1} to {skipped + length}.
        </p>
      )}
    </div>
  );
}

function Side({ names, moves, skipped }: Pick<ShownMatch, "names" | "moves" | "skipped">) {
  const verdicts = verdictsOn(moves);
  if (verdicts.length === 0) return <p>The coach found no habit in the moves of {names[0]}.</p>;
  return verdicts.map((verdict) => (
    <p key={verdict.evidence}>
      <span class={verdict.kind}>{verdictText(verdict, names)}</span> The coach tells it:{" "}
      <q>{evidenceText(verdict, skipped)}</q>
    </p>
  ));
}
