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

export interface Column {
  head: string;
  meaning?: string;
  cell(standing: Standing): string | number;
}

export const COLUMNS = {
  rank: { head: "#", cell: ({ rank }) => rank },
  name: { head: "Bot", cell: ({ name }) => name },
  points: {
    head: "Points",
    meaning: "1 for each match won, and ½ for each drawn.",
    cell: ({ points }) => points,
  },
  return: {
    head: "Return",
    meaning: "Its mean score over all opponents. A match's score is rounds won minus rounds lost.",
    cell: (standing) => tenths(standing.return),
  },
  interval: {
    head: "95% interval",
    meaning: "How far luck could move the return against these same opponents.",
    cell: intervalText,
  },
  exploitability: {
    head: "Exploitability",
    meaning: "The mean amount by which its worst opponent beats it. Lower is better.",
    cell: ({ exploitability, exploitedBy }) =>
      tenths(exploitability) + (exploitedBy === null ? "" : ` (${exploitedBy})`),
  },
  aggregate: {
    head: "Aggregate",
    meaning: "Return minus exploitability. It favours safety, so pure chance ranks well.",
    cell: ({ aggregate }) => tenths(aggregate),
  },
  matches: {
    head: "W-D-L",
    meaning: "Matches won, drawn and lost. A forfeit is a loss, whatever the score.",
    cell: ({ won, drawn, lost }) => `${won}-${drawn}-${lost}`,
  },
  forfeits: {
    head: "Forfeits",
    meaning: "Matches that it did not finish. Their remaining rounds count as lost.",
    cell: ({ forfeits }) => forfeits,
  },
  difference: {
    head: "From the leader",
    meaning: "Its return less the leader's, with a 95% interval. If that holds 0, it may be luck.",
    cell: ({ difference }) =>
      difference ? `${tenths(difference.return)} (${intervalText(difference)})` : "",
  },
} satisfies Record<string, Column>;

/** Without those that have nothing to say of this tournament. */
export function columnsOf({ standings, rank }: Report): Column[] {
  const unused: (Column | false)[] = [
    rank !== "points" && COLUMNS.points,
    standings.every(({ forfeits }) => forfeits === 0) && COLUMNS.forfeits,
    standings.every(({ difference }) => !difference) && COLUMNS.difference,
  ];
  return Object.values(COLUMNS).filter((column) => !unused.includes(column));
}

export function standingsRows(report: Report): string[][] {
  const columns = columnsOf(report);
  const rows = report.standings.map((standing) => columns.map(({ cell }) => `${cell(standing)}`));
  return [columns.map(({ head }) => head), ...rows];
}

export function intervalText({ interval }: Estimate): string {
  return interval?.map(tenths).join(" to ") ?? "unknown";
}

export interface ForfeitNote {
  name: string;
  /** In the first of these forfeits, whose log this is. */
  opponentName: string;
  summary: string;
  log: string;
}

/** One note for each bot and reason, however many matches it cost. */
export function forfeitNotes({ forfeits }: Report): ForfeitNote[] {
  const groups = new Map<string, { first: Forfeit; count: number }>();
  for (const forfeit of forfeits) {
    const key = `${forfeit.name}\n${forfeit.reason}`;
    const { first, count } = groups.get(key) ?? { first: forfeit, count: 0 };
    groups.set(key, { first, count: count + 1 });
  }
  return [...groups.values()].map(({ first, count }) => {
    const where = `${count > 1 ? "first " : ""}in round ${first.round} against ${first.opponentName}`;
    const summary = `${first.name} forfeited ${plural(count, "match", "matches")}, ${where}: it ${first.reason}.`;
    return { name: first.name, opponentName: first.opponentName, summary, log: first.stderr };
  });
}
