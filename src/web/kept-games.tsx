import { plural } from "../core/text.ts";
import type { Total } from "../review/totals.ts";
import type { Shelf } from "./shelf.ts";

export function KeptGames({ shelf, onClear }: { shelf: Shelf; onClear(): void }) {
  const totals = shelf.ledger.totals.list();
  const isEmpty = totals.length === 0;
  return (
    <section class="card kept" aria-labelledby="kept">
      <h2 id="kept">Your games</h2>
      <div>
        <button type="button" disabled={isEmpty} onClick={() => download(shelf.record())}>
          Download
        </button>
        <button type="button" disabled={isEmpty && !shelf.unreadable} onClick={onClear}>
          Clear
        </button>
      </div>
      <p>
        The rounds you play are kept in this browser, and sent nowhere. A classic game counts as it
        stands.
      </p>
      <ul>
        {totals.map((total) => (
          <Totals key={`${total.game} ${total.opponent}`} {...total} />
        ))}
      </ul>
    </section>
  );
}

function Totals({
  game,
  opponent,
  games,
  gamesWon,
  gamesLost,
  gamesTied,
  rounds,
  wins,
  losses,
  ties,
}: Total) {
  const lines =
    opponent === null
      ? [`${plural(games, "game")}: ${gamesWon} won`, plural(rounds, "guess", "guesses")]
      : [
          `${plural(games, "game")}: ${gamesWon} won, ${gamesLost} lost, ${gamesTied} tied`,
          `${plural(rounds, "round")}: ${wins} won, ${losses} lost, ${ties} tied`,
        ];
  return (
    <li>
      <h3>{opponent === null ? game : `${game} against ${opponent}`}</h3>
      <div>{lines[0]}</div>
      <p>{lines[1]}</p>
    </li>
  );
}

function download(record: string): void {
  const href = URL.createObjectURL(new Blob([record], { type: "application/jsonl" }));
  Object.assign(document.createElement("a"), { href, download: "rps-games.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
