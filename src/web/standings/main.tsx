// The page that `rps arena --html` writes. The address names the pairing that is open: #2-5.

import { render } from "preact";
import type { PageData } from "../../arena/results/highlights.ts";
import { conditions, standingsRows } from "../../arena/results/phrasing.ts";
import { CrossTable } from "./cross-table.tsx";
import { Pairing } from "./pairing.tsx";
import { Table } from "./table.tsx";

const data: PageData = JSON.parse(`${document.getElementById("data")?.textContent}`);

function Standings({ report, forfeitNotes, highlights }: PageData) {
  const [row = -1, column = -1] = location.hash.match(/\d+/g)?.map(Number) ?? [];
  return (
    <>
      <header>
        <h1>Standings</h1>
        <p>{conditions(report)}</p>
      </header>
      <main>
        <section class="card ranks">
          <Table label={`Ranked by ${report.rank}`} rows={standingsRows(report)} />
          {report.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </section>
        <CrossTable report={report} open={location.hash} />
        <Pairing report={report} highlights={highlights} row={row} column={column} />
        {forfeitNotes.map(({ summary, log }) => (
          <section class="card" key={summary}>
            <p>{summary}</p>
            {log && <pre>{log}</pre>}
          </section>
        ))}
      </main>
    </>
  );
}

function draw(): void {
  render(<Standings {...data} />, document.getElementById("page") as HTMLElement);
  document.getElementById("pairing")?.focus();
}

addEventListener("hashchange", draw);
draw();
