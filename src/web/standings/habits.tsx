import { type ShownMatch, seenFrom } from "../../arena/results/head-to-head.ts";
import { verdictText } from "../../arena/results/match-phrasing.ts";
import { NO_MOVES, verdictOn } from "../../arena/results/verdicts.ts";

/** First on the side that was behind. The coach runs here, since few matches are ever opened. */
export function Habits({ names, moves, skipped, played, running, sides }: ShownMatch) {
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
          // Kaggle plays a non-move as rock, so the moves do not show it.
          hasMoved={sides[seat].nonMoves < played}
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

type Props = Pick<ShownMatch, "names" | "moves" | "skipped"> & { hasMoved: boolean };

function Side({ names, moves, skipped, hasMoved }: Props) {
  const verdict = hasMoved ? verdictOn(moves, skipped) : NO_MOVES;
  const evidence = verdict.evidence.join(" ");
  return (
    <p>
      <span class={verdict.kind}>{verdictText(verdict, names)}</span>
      {evidence && ` The coach to ${names[0]}: “${evidence}”`}
    </p>
  );
}
