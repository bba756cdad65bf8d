import {
  type HeadToHead,
  type ShownMatch,
  shownMatches,
} from "../../arena/results/head-to-head.ts";
import {
  forfeitsText,
  meanText,
  roundsText,
  scoreText,
  titleText,
  winRateText,
} from "../../arena/results/match-phrasing.ts";
import { hasForfeits } from "../../arena/results/phrasing.ts";
import { ScorePlot } from "../plot.tsx";
import { Habits } from "./habits.tsx";
import { Moves } from "./moves.tsx";
import { Log } from "./printed.tsx";

export function Pairing({ pair, rounds }: { pair: HeadToHead; rounds: number }) {
  return (
    <>
      <p>
        {forfeitsText(pair)} {meanText(pair)} {pair.matches > 1 && roundsText(pair.rounds)}{" "}
        {pair.matches > 1 && !hasForfeits(pair) && winRateText(pair.rounds)}
      </p>
      <div class="matches">
        {shownMatches(pair, rounds).map((shown) => (
          <Match key={shown.match} shown={shown} rounds={rounds} />
        ))}
      </div>
      <p>
        A plot is the running score of {pair.names[0]}: rounds won minus rounds lost. Luck alone
        keeps it in the shaded band 19 times in 20. A win rate is the share won of the rounds that
        were not tied.
      </p>
    </>
  );
}

function Match({ shown, rounds }: { shown: ShownMatch; rounds: number }) {
  const { names, played, running } = shown;
  const sides = shown.sides.map((side, seat) => ({ ...side, seat, name: names[seat] }));
  return (
    <article class="stack">
      <h3>{titleText(shown)}</h3>
      <p class="result">{scoreText(shown, rounds)}</p>
      {sides
        .filter(({ forfeit }) => forfeit)
        .map(({ seat, name, forfeit, error }) => (
          <div class="stack" key={seat}>
            <p class="forfeit">{`${name} forfeited in round ${played + 1}: it ${forfeit}.`}</p>
            {error && <pre>{error}</pre>}
          </div>
        ))}
      <p>
        {roundsText(shown.rounds)} {played === rounds && winRateText(shown.rounds)}
      </p>
      {played > 0 && (
        <>
          <ScorePlot scores={running} rounds={played} label={`The running score of ${names[0]}`} />
          <Moves {...shown} />
          <Habits {...shown} />
        </>
      )}
      {sides.map(({ seat, name, error, log }) => (
        <Log
          key={seat}
          summary={error ? `What ${name} printed before` : `The end of what ${name} printed`}
          log={log}
        />
      ))}
    </article>
  );
}
