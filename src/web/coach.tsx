import { MOVE_NAMES, MOVES } from "../core/move.ts";
import { percent } from "../core/text.ts";
import { type Findings, NUMBERING, sections } from "../review/coach/findings.ts";
import type { Scene } from "./scene.ts";

const WATCHING =
  "The coach watches for a favourite move, repeats, loops, how you react to the last round, and anything else that adaptive can read. It speaks only when luck cannot explain what it sees.";

export function ForecastPanel({ scene }: { scene: Scene }) {
  const { forecast, rounds, link } = scene;
  const played = rounds.at(-1)?.player;
  const shown = played === undefined ? undefined : forecast;
  const who = link.opponent.name === "adaptive" ? "computer" : "coach";
  const rows = MOVES.map((move) => (
    <li key={move} class={move === played ? "played" : undefined}>
      <span>
        {MOVE_NAMES[move]}
        <span class="unseen">{move === played && ", which you played"}</span>
      </span>
      <i style={{ "--share": shown?.[move] ?? 0 }} />
      <span>{shown ? percent(shown[move]) : "–"}</span>
    </li>
  ));
  return (
    <section class="card forecast" aria-labelledby="forecast">
      <h2 id="forecast">What the {who} had expected</h2>
      <ul>{rows}</ul>
    </section>
  );
}

export function HabitsPanel({ findings, opponent }: { findings: Findings; opponent: string }) {
  const patterns = findings.patterns.filter((pattern) => pattern.opponent === opponent);
  const all = sections({ ...findings, patterns });
  return (
    <section class="card habits" aria-labelledby="habits">
      <h2 id="habits" tabIndex={-1}>
        Coach
      </h2>
      {all.map(({ heading, items }, place) => (
        <div key={heading} class={place > 0 ? "good-news" : undefined}>
          <p>{heading}</p>
          <ul>
            {items.map(({ finding, comment }) => (
              <li key={finding}>
                {finding} <span>{comment}</span>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <p>{all.some(({ items }) => items.length > 0) ? NUMBERING : WATCHING}</p>
    </section>
  );
}
