import { plural } from "../core/text.ts";
import { totalsTables } from "../review/totals.ts";
import type { Shelf } from "./shelf.ts";
import { Table } from "./table.tsx";

export function KeptGames({ shelf, onClear }: { shelf: Shelf; onClear(): void }) {
  const totals = shelf.ledger.totals.list();
  const isEmpty = totals.length === 0;
  return (
    <section class="card kept" aria-labelledby="kept">
      <h2 id="kept">Your games</h2>
      <div>
        <button type="button" disabled={isEmpty} onClick={() => download(shelf.load())}>
          Download
        </button>
        <button type="button" disabled={isEmpty && !shelf.unreadable} onClick={onClear}>
          Clear
        </button>
      </div>
      <p class="trouble" role="alert">
        {trouble(shelf)}
      </p>
      {isEmpty ? (
        <p>The rounds you play are kept in this browser, and sent nowhere.</p>
      ) : (
        totalsTables(totals).map((rows) => (
          <Table key={rows[0]?.[2]} label={`${rows[0]?.[2]}`} rows={rows} />
        ))
      )}
    </section>
  );
}

function trouble({ unsaved, unreadable }: Shelf): string {
  const full = "This browser's storage is full or blocked. Download your games before you leave.";
  const damaged = `${plural(unreadable, "saved round")} could not be read. Nothing was overwritten.`;
  return [unsaved.size > 0 && full, unreadable > 0 && damaged].filter(Boolean).join(" ");
}

function download(record: string): void {
  const href = URL.createObjectURL(new Blob([record], { type: "application/jsonl" }));
  Object.assign(document.createElement("a"), { href, download: "rps-games.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
