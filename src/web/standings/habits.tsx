import { type ShownMatch, seenFrom } from "../../arena/results/head-to-head.ts";
import { evidenceText, verdictText } from "../../arena/results/match-phrasing.ts";
import { verdictOn } from "../../arena/results/verdicts.ts";

/** First on the side that was behind. The coach runs here, since few matches are ever opened. */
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
  const verdict = verdictOn(moves);
  const evidence = evidenceText(verdict, skipped);
  return (
    <p>
      <span class={verdict.kind}>{verdictText(verdict, names)}</span>
      {evidence && ` The coach to ${names[0]}: “${evidence}”`}
    </p>
  );
}
