// The page that `rps arena --html` writes.

import { render } from "preact";
import { LEFT_OUT } from "../../arena/results/forfeit-notes.ts";
import { headToHeads } from "../../arena/results/head-to-head.ts";
import type { PageData } from "../../arena/results/highlights.ts";
import { conditions } from "../../arena/results/phrasing.ts";
import type { Link } from "./address.ts";
import { CrossTable } from "./cross-table.tsx";
import { viewOf } from "./linked.tsx";
import { followSheets } from "./open-sheets.ts";
import { Forfeits, LeftOut } from "./printed.tsx";
import { Ranking } from "./ranking.tsx";
import { Sheet } from "./sheet.tsx";

const data: PageData = JSON.parse(`${document.getElementById("data")?.textContent}`);
const { report, forfeitNotes } = data;
const pairs = headToHeads(data);
const met = pairs.flat().filter((pair) => pair !== undefined);
const TITLE = document.title;

function Standings() {
  return (
    <>
      <header>
        <h1>Standings</h1>
        <p>{conditions(report)}</p>
      </header>
      <main>
        {report.seed !== null && (
          <p class="private">
            This page is for the host: it gives the seed and what bots printed. To post one, add{" "}
            <code>--public</code>.
          </p>
        )}
        <Ranks />
        {report.leftOut.length > 0 && (
          <section class="card left-out" aria-labelledby="left-out">
            <h2 id="left-out">{LEFT_OUT}</h2>
            <LeftOut entries={report.leftOut} />
          </section>
        )}
        <CrossTable report={report} pairs={pairs} />
      </main>
    </>
  );
}

function Ranks() {
  return (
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
          <Forfeits notes={forfeitNotes} />
        </details>
      )}
    </section>
  );
}

function drawSheets(links: Link[], close: () => void): void {
  const views = links.map((link) => viewOf(link, data, met));
  document.title = [views.at(-1)?.title, TITLE].filter(Boolean).join(" · ");
  const sheets = views.map(({ title, body }, depth) => (
    <Sheet key={`${depth} ${title}`} title={title} onClose={close}>
      {body}
    </Sheet>
  ));
  render(sheets, document.getElementById("linked") as HTMLElement);
}

/** The second click of a double click would land on whatever the first had opened or uncovered. */
function ignoreSecondClicks(): void {
  let beganOnControl = false;
  function ignore(event: MouseEvent): void {
    const { detail, target } = event;
    if (detail === 1) beganOnControl = target instanceof Element && !!target.closest("a, button");
    // Elsewhere, a double click still selects a word.
    if (detail < 2 || (event.type === "mousedown" && !beganOnControl)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("mousedown", ignore, { capture: true });
  addEventListener("click", ignore, { capture: true });
}

render(<Standings />, document.getElementById("page") as HTMLElement);
ignoreSecondClicks();
followSheets(drawSheets);
