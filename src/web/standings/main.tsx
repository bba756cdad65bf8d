// The page that `rps arena --html` writes.

import { render } from "preact";
import { headToHeads } from "../../arena/results/head-to-head.ts";
import type { PageData } from "../../arena/results/highlights.ts";
import { conditions } from "../../arena/results/phrasing.ts";
import { parseLink } from "./address.ts";
import { Bot } from "./bot.tsx";
import { CrossTable } from "./cross-table.tsx";
import { Pairing } from "./pairing.tsx";
import { Forfeits } from "./printed.tsx";
import { Ranking } from "./ranking.tsx";
import { Sheet } from "./sheet.tsx";

const data: PageData = JSON.parse(`${document.getElementById("data")?.textContent}`);
const { report, forfeitNotes } = data;
const pairs = headToHeads(data);

function Standings() {
  return (
    <>
      <header>
        <h1>Standings</h1>
        <p>{conditions(report)}</p>
      </header>
      <main>
        <section class="card ranks">
          <p>
            Choose a bot to see its scores, or its worst opponent to see why it lost.
            <span class="keys"> In a table, use the arrow keys, Page Up and Page Down.</span>
          </p>
          <Ranking report={report} />
          {report.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
          {forfeitNotes.length > 0 && (
            <details class="stack">
              <summary>Why matches were forfeited</summary>
              <Forfeits notes={forfeitNotes} ranked={report.crossTable.names} />
            </details>
          )}
        </section>
        <CrossTable report={report} pairs={pairs} />
      </main>
    </>
  );
}

function linkedView(hash: string) {
  const { bot, against } = parseLink(hash);
  const row = pairs.flat().flatMap((pair) => (pair?.names[0] === bot ? pair : []));
  const pair = row.find(({ names }) => names[1] === against);
  if (pair)
    return {
      title: `${bot} against ${against}`,
      body: <Pairing pair={pair} rounds={report.rounds} />,
    };
  if (bot !== null && against === null && row.length > 0)
    return { title: bot, body: <Bot data={data} name={bot} pairs={row} /> };
  const notice =
    bot === null
      ? "This link names no bot. One from an earlier release gives only places in the table, where other bots may now stand."
      : `These standings have no match of ${bot}${against === null ? "" : ` against ${against}`}.`;
  return { title: "Not in these standings", body: <p>{notice}</p> };
}

function drawSheet(): void {
  const { hash } = location;
  const view = hash ? linkedView(hash) : undefined;
  render(
    view && (
      <Sheet key={hash} title={view.title} onClose={closeSheet}>
        {view.body}
      </Sheet>
    ),
    document.getElementById("linked") as HTMLElement,
  );
}

/** To set an empty hash would scroll to the top. */
function closeSheet(): void {
  history.pushState(null, "", "#");
  drawSheet();
}

render(<Standings />, document.getElementById("page") as HTMLElement);
addEventListener("hashchange", drawSheet);
drawSheet();
