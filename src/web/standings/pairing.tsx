import { compareLetters } from "../../arena/match.ts";
import type { Highlight } from "../../arena/results/highlights.ts";
import { intervalText } from "../../arena/results/phrasing.ts";
import type { Report } from "../../arena/results/standings.ts";
import { plural, signed, tenths } from "../../core/text.ts";
import { ScorePlot } from "../plot.tsx";

const ROUNDS_A_BLOCK = 25;

interface Props {
  report: Report;
  highlights: Highlight[];
  row: number;
  column: number;
}

export function Pairing({ report, highlights, row, column }: Props) {
  const { names, opponentNames, cells } = report.crossTable;
  const [name, opponent, cell] = [names[row], opponentNames[column], cells[row]?.[column]];
  if (!cell) return null;
  // In a round robin, a match is kept from the side of whichever bot was listed first.
  const seen = report.roundRobin ? [...highlights, ...highlights.map(fromOtherSide)] : highlights;
  const matches = seen.filter(({ names }) => names[0] === name && names[1] === opponent);
  return (
    <section class="card pairing" aria-labelledby="pairing">
      <h2 id="pairing" tabIndex={-1}>
        {name} against {opponent}
      </h2>
      <p>
        Mean {tenths(cell.return)}, 95% interval {intervalText(cell)}. Shown are the best match, the
        worst, and one more: a forfeit, if there was one. Luck alone keeps a score in the shaded
        band 19 times in 20.
      </p>
      {matches.map((highlight) => (
        <Match key={highlight.match} {...highlight} />
      ))}
    </section>
  );
}

function fromOtherSide({ names, sides, running, ...rest }: Highlight): Highlight {
  return {
    ...rest,
    names: [names[1], names[0]],
    sides: [sides[1], sides[0]],
    running: running.map((score) => -score),
  };
}

function Match({ names, match, played, running, sides }: Highlight) {
  const [ours, theirs] = sides;
  const extent = ours.moves.length < played ? `The first ${ours.moves.length} moves` : "The moves";
  return (
    <article>
      <h3>
        Match {match}: {signed(ours.score)} after {plural(played, "round")}
      </h3>
      {sides.map(
        ({ forfeit }, seat) =>
          forfeit && <p key={forfeit + names[seat]}>{`${names[seat]} forfeited ${forfeit}.`}</p>,
      )}
      <ScorePlot scores={running} rounds={played} label={`The running score of ${names[0]}`} />
      <details>
        <summary>
          {extent}, with {names[0]}'s above
        </summary>
        <Moves ours={ours.moves} theirs={theirs.moves} />
      </details>
      {sides.map(
        ({ log }, seat) =>
          log && <Printed key={log + names[seat]} name={`${names[seat]}`} log={log} />,
      )}
    </article>
  );
}

function Printed({ name, log }: { name: string; log: string }) {
  return (
    <details>
      <summary>The end of what {name} printed</summary>
      <pre>{log}</pre>
    </details>
  );
}

/** The winner of each round is marked. */
function Moves({ ours, theirs }: { ours: string; theirs: string }) {
  const starts = Array.from(
    { length: Math.ceil(ours.length / ROUNDS_A_BLOCK) },
    (_, i) => i * ROUNDS_A_BLOCK,
  );
  const line = (own: string, other: string, start: number) =>
    [...own.slice(start, start + ROUNDS_A_BLOCK)].map((letter, i) =>
      compareLetters(letter, other[start + i]) > 0 ? <b key={start + letter}>{letter}</b> : letter,
    );
  return (
    <ol class="rounds">
      {starts.map((start) => (
        <li key={start}>
          <small>{start + 1}</small>
          <span class="ours">{line(ours, theirs, start)}</span>
          <span class="theirs">{line(theirs, ours, start)}</span>
        </li>
      ))}
    </ol>
  );
}
