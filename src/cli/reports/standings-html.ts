import type { Estimate } from "../../arena/scores.ts";
import type { Report } from "../../arena/standings.ts";
import { tenths } from "../../core/text.ts";
import { conditions, forfeitNotes, intervalText, standingsRows } from "./standings-text.ts";

const STYLE = `
  :root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
  body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
  div, pre { overflow-x: auto }
  table { border-collapse: collapse; font-variant-numeric: tabular-nums }
  th, td { padding: .4rem .8rem; border-bottom: 1px solid #8884; text-align: right }
  th { font-weight: 600 }
  td { white-space: nowrap }
  tr > :first-child { text-align: left }
  pre { padding: .8rem; background: #8882 }
  pre:empty { display: none }`;

export function standingsHtml(report: Report): string {
  const [heads = [], ...standings] = standingsRows(report);
  const rows = standings.map(([bot = "", ...figures]) =>
    row(
      bot,
      figures.map((text) => tag("td", text)),
    ),
  );
  const notes = forfeitNotes(report).map(({ summary, log }) => tag("p", summary) + tag("pre", log));
  return `<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>rps arena</title><style>${STYLE}</style>
<main><h1>Standings</h1>${tag("p", conditions(report))}
${grid(heads, rows)}
<h2>Cross-table</h2>
<p>The mean score of each row's bot against each column's. Blue is ahead, and orange behind.</p>
${heatMap(report)}
${notes.length > 0 ? "<h2>Forfeits</h2>" : ""}${notes.join("\n")}
</main></html>
`;
}

function heatMap({ crossTable: { bots, opponents, cells }, rounds }: Report): string {
  const rows = bots.map((bot, i) =>
    row(
      bot,
      (cells[i] ?? []).map((cell) => heatCell(cell, rounds)),
    ),
  );
  return grid(["Bot", ...opponents], rows);
}

function heatCell(cell: Estimate | null, rounds: number): string {
  if (cell === null) return tag("td", "");
  // The square root keeps a small lead visible beside a clean sweep.
  const strength = (0.7 * Math.sqrt(Math.abs(cell.return) / rounds)).toFixed(2);
  const colour = `rgb(${cell.return < 0 ? "217 95 14" : "43 123 214"} / ${strength})`;
  const attributes = ` style="background: ${colour}" title="95% interval: ${intervalText(cell)}"`;
  return tag("td", tenths(cell.return), attributes);
}

function grid(heads: string[], rows: string[]): string {
  const head = heads.map((text) => tag("th", text, ' scope="col"')).join("");
  return `<div><table><tr>${head}</tr>\n${rows.join("\n")}</table></div>`;
}

function row(bot: string, cells: string[]): string {
  return `<tr>${tag("th", bot, ' scope="row"')}${cells.join("")}</tr>`;
}

/** All text enters the page through here, and so stays text. */
function tag(name: string, text: string, attributes = ""): string {
  const escaped = text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<${name}${attributes}>${escaped}</${name}>`;
}
