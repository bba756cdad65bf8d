import { compareLetters } from "../../arena/match.ts";
import type { ShownMatch } from "../../arena/results/head-to-head.ts";

const ROUNDS_A_BLOCK = 25;
const BLOCKS_BEFORE_A_FORFEIT = 2;

/** The moves that were kept. Those that led up to a forfeit are in view from the start. */
export function Moves({ names, moves, skipped, played, sides }: ShownMatch) {
  const { length } = moves[0];
  const starts = Array.from(
    { length: Math.ceil(length / ROUNDS_A_BLOCK) },
    (_, i) => i * ROUNDS_A_BLOCK,
  );
  const split = sides.some(({ forfeit }) => forfeit) ? -BLOCKS_BEFORE_A_FORFEIT : starts.length;
  const [earlier, last] = [starts.slice(0, split), starts.slice(split)];
  const end = skipped + (last[0] ?? length);
  const extent = end - skipped === played ? "The moves" : `Rounds ${skipped + 1} to ${end}`;
  return (
    <>
      {last.length > 0 && (
        <>
          <p>The last moves, with {names[0]}'s above:</p>
          <Blocks moves={moves} skipped={skipped} starts={last} />
        </>
      )}
      {earlier.length > 0 && (
        <details>
          <summary>
            {extent}, with {names[0]}'s above
          </summary>
          <Blocks moves={moves} skipped={skipped} starts={earlier} />
        </details>
      )}
    </>
  );
}

type Props = Pick<ShownMatch, "moves" | "skipped"> & { starts: number[] };

/** The winner of each round is marked. */
function Blocks({ moves: [ours, theirs], skipped, starts }: Props) {
  const line = (own: string, other: string, start: number) =>
    [...own.slice(start, start + ROUNDS_A_BLOCK)].map((letter, i) =>
      compareLetters(letter, other[start + i]) > 0 ? <b key={start + i}>{letter}</b> : letter,
    );
  return (
    <>
      <small>
        The move that won a round is in bold: green above, and red below. A dash is no move.
      </small>
      <ol class="rounds">
        {starts.map((start) => (
          <li key={start}>
            <small>{skipped + start + 1}</small>
            <span class="ours">{line(ours, theirs, start)}</span>
            <span class="theirs">{line(theirs, ours, start)}</span>
          </li>
        ))}
      </ol>
    </>
  );
}
