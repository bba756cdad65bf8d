// The report in words and rows, for the terminal and the page alike.

import { plural, tenths } from "../../core/text.ts";
import { type Cell, type Report, rankedInterval, type Standing } from "./report.ts";
import type { Interval } from "./scores.ts";

const TOO_CLOSE = "≈";
export const FORFEITED = "†";
export const FORFEITED_MEANING = "One side forfeited a match, and so lost it whatever the score.";

export function conditions(report: Report): string {
  const { matches, rounds, seed, rank, draw, finished, played, scheduled } = report;
  const each = `${plural(matches, "match", "matches")} of ${plural(rounds, "round")}`;
  const luck = seed === null ? "" : `, seed ${seed}`;
  const draws = draw > 1 ? `, with a margin under ${draw} as a draw` : "";
  const progress = finished ? "" : ` Unfinished: ${played} of ${scheduled} matches played.`;
  return `${each} for each pair${luck}. Ranked by ${rank}${draws}.${progress}`;
}

/** It tells one contest's page from another's. */
export function headline({ standings }: Report): string {
  const [leader] = standings;
  return leader ? `${leader.name} leads ${plural(standings.length, "bot")}` : "no matches yet";
}

/** How to read the order, as far as this one needs it said. */
export function orderNotes({ standings, rank }: Report): string[] {
  const calls = standings.map(({ tooCloseToCall }) => tooCloseToCall);
  const hasTies = standings.some((standing, i) => standing.rank <= i);
  const byReturn = rank === "return" ? "" : "by return, and then ";
  return [
    calls.includes(true) &&
      `${TOO_CLOSE} Too close to call: the matches do not show that it is behind the bot above.`,
    calls.includes(null) && "Until each pair has played twice, luck cannot be measured.",
    hasTies &&
      `Bots with equal ${rank} share a place. They are listed ${byReturn}as they were entered.`,
  ].filter((note) => note !== false);
}

export interface Column {
  head: string;
  meaning?: string;
  cell(standing: Standing, report: Report): string | number;
}

export const COLUMNS = {
  rank: {
    head: "#",
    cell: ({ rank, tooCloseToCall }) => (tooCloseToCall ? `${rank}${TOO_CLOSE}` : rank),
  },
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
    meaning: "How far luck could move the figure before it, against these same opponents.",
    cell: (standing, { rank }) => intervalText(rankedInterval(standing, rank)),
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
      difference ? `${tenths(difference.return)} (${intervalText(difference.interval)})` : "",
  },
} satisfies Record<string, Column>;

/** The figure that ranks a bot stands beside its name. Columns with nothing to say are left out. */
export function columnsOf({ standings, rank }: Report): Column[] {
  const first = [COLUMNS.rank, COLUMNS.name, COLUMNS[rank], COLUMNS.interval];
  const unused: (Column | false)[] = [
    rank !== "points" && COLUMNS.points,
    standings.every(({ forfeits }) => forfeits === 0) && COLUMNS.forfeits,
    standings.every(({ difference }) => !difference) && COLUMNS.difference,
  ];
  const columns = new Set<Column>([...first, ...Object.values(COLUMNS)]);
  return [...columns].filter((column) => !unused.includes(column));
}

export function standingsRows(report: Report): string[][] {
  const columns = columnsOf(report);
  const rowOf = (standing: Standing) => columns.map(({ cell }) => `${cell(standing, report)}`);
  return [columns.map(({ head }) => head), ...report.standings.map(rowOf)];
}

export function intervalText(interval: Interval | null): string {
  return interval?.map(tenths).join(" to ") ?? "unknown";
}

export function hasForfeits({ forfeits }: Cell): boolean {
  return forfeits.some((count) => count > 0);
}

export function cellText(cell: Cell): string {
  return tenths(cell.return) + (hasForfeits(cell) ? FORFEITED : "");
}
