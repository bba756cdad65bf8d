// The report in words and rows, for the terminal and the page alike.

import { plural, tenths } from "../../core/text.ts";
import type { Estimate } from "./scores.ts";
import type { Forfeit, Report, Standing } from "./standings.ts";

export function conditions(report: Report): string {
  const { matches, rounds, seed, rank, draw, finished, played, scheduled } = report;
  const each = `${plural(matches, "match", "matches")} of ${plural(rounds, "round")}`;
  const draws = draw > 1 ? `, with a margin under ${draw} as a draw` : "";
  const progress = finished ? "" : ` Unfinished: ${played} of ${scheduled} matches played.`;
  return `${each} for each pair, seed ${seed}. Ranked by ${rank}${draws}.${progress}`;
}

type Column = [head: string, cell: (standing: Standing) => string | number];

export function standingsRows({ standings, rank }: Report): string[][] {
  const columns: Column[] = [
    ["#", (standing) => standing.rank],
    ["Bot", ({ name }) => name],
    ["Return", (standing) => tenths(standing.return)],
    ["95% interval", intervalText],
    [
      "Exploitability",
      ({ exploitability, exploitedBy }) =>
        tenths(exploitability) + (exploitedBy === null ? "" : ` (${exploitedBy})`),
    ],
    ["Aggregate", ({ aggregate }) => tenths(aggregate)],
    ["W-D-L", ({ won, drawn, lost }) => `${won}-${drawn}-${lost}`],
  ];
  if (rank === "points") columns.splice(2, 0, ["Points", ({ points }) => points]);
  if (standings.some(({ forfeits }) => forfeits > 0))
    columns.push(["Forfeits", ({ forfeits }) => forfeits]);
  if (standings.some(({ difference }) => difference)) {
    columns.push([
      "From the leader",
      ({ difference }) =>
        difference ? `${tenths(difference.return)} (${intervalText(difference)})` : "",
    ]);
  }
  const rows = standings.map((standing) => columns.map(([, cell]) => `${cell(standing)}`));
  return [columns.map(([head]) => head), ...rows];
}

export function intervalText({ interval }: Estimate): string {
  return interval?.map(tenths).join(" to ") ?? "unknown";
}

/** One note for each bot and reason, however many matches it cost. */
export function forfeitNotes({ forfeits }: Report): { summary: string; log: string }[] {
  const groups = new Map<string, { first: Forfeit; count: number }>();
  for (const forfeit of forfeits) {
    const key = `${forfeit.name}\n${forfeit.reason}`;
    const { first, count } = groups.get(key) ?? { first: forfeit, count: 0 };
    groups.set(key, { first, count: count + 1 });
  }
  return [...groups.values()].map(({ first, count }) => {
    const where = `${count > 1 ? "first " : ""}in round ${first.round} against ${first.opponentName}`;
    const summary = `${first.name} forfeited ${plural(count, "match", "matches")}, ${where}: it ${first.reason}.`;
    return { summary, log: first.stderr };
  });
}
