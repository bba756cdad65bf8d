// From the scoreboard to the report.

import { hasField, type Settings } from "../schedule.ts";
import { cellOf, difference, figuresOf } from "./figures.ts";
import { notesOn } from "./notes.ts";
import {
  type Figures,
  type Forfeit,
  type Ranking,
  type Report,
  rankedInterval,
  type Standing,
} from "./report.ts";
import type { Row, Scoreboard } from "./scoreboard.ts";

interface Rated {
  row: Row;
  figures: Figures;
}

/** Figures that are closer than this differ only by the order in which they were added up. */
const ROUNDING = 1e-9;

export function report(scoreboard: Scoreboard, { rank, draw }: Ranking): Report {
  const { settings, rows, played, scheduled } = scoreboard;
  const { seed, rounds, matches, ranked, leftOut = [] } = settings;
  const order = rows
    .slice(0, ranked)
    .filter(({ against }) => against.length > 0)
    .map((row) => ({ row, figures: figuresOf(row, rows, { rounds, draw }) }))
    .sort((a, b) => lead(b, a, rank) || lead(b, a, "return"));
  const rowsInOrder = order.map(({ row }) => row);
  const roundRobin = !hasField(settings);
  return {
    seed,
    rounds,
    matches,
    rank,
    draw,
    finished: played === scheduled,
    played,
    scheduled,
    roundRobin,
    standings: standingsOf(order, rank, settings),
    leftOut: leftOut.map(({ publicCause, student, ...entry }) => entry),
    crossTable: cross(rowsInOrder, roundRobin ? rowsInOrder : rows.slice(ranked), rounds),
    forfeits: rows.flatMap((row) => forfeitsOf(row, rows)),
    notes: notesOn(rows, leftOut),
  };
}

function lead(one: Rated, other: Rated, figure: Ranking["rank"]): number {
  const gap = one.figures[figure] - other.figures[figure];
  return Math.abs(gap) < ROUNDING ? 0 : gap;
}

function standingsOf(order: Rated[], rank: Ranking["rank"], settings: Settings): Standing[] {
  const [leader] = order;
  return order.map((rated, i) => {
    const above = order[i - 1];
    const isCompared = leader && above && hasField(settings);
    return {
      rank: 1 + order.findIndex((other) => lead(other, rated, rank) === 0),
      ...rated.figures,
      tooCloseToCall: above ? isTooClose(rated, above, rank, settings) : false,
      difference: isCompared ? difference(rated.row, leader.row, settings.rounds) : null,
    };
  });
}

function isTooClose(below: Rated, above: Rated, rank: Ranking["rank"], settings: Settings) {
  // Against a field both meet the same luck, so their gap is surer than either return.
  if (rank === "return" && hasField(settings)) {
    const gap = difference(below.row, above.row, settings.rounds)?.interval;
    return gap ? gap[1] > -ROUNDING : null;
  }
  const [ours, theirs] = [below, above].map(({ figures }) => rankedInterval(figures, rank));
  return ours && theirs ? ours[1] - theirs[0] > -ROUNDING : null;
}

function cross(rows: Row[], columns: Row[], rounds: number): Report["crossTable"] {
  return {
    bots: rows.map(({ bot }) => bot),
    opponents: columns.map(({ bot }) => bot),
    names: rows.map(({ name }) => name),
    opponentNames: columns.map(({ name }) => name),
    cells: rows.map((row) => columns.map((column) => cellOf(row, column, rounds))),
  };
}

function forfeitsOf({ bot, name, against }: Row, everyone: Row[]): Forfeit[] {
  return against.flatMap(({ forfeits }, place) => {
    const { bot: opponent, name: opponentName } = everyone[place] as Row;
    return forfeits.flatMap(({ forfeit: { round, reason, crash }, log }, i) => ({
      bot,
      name,
      opponent,
      opponentName,
      match: i + 1,
      round,
      reason,
      error: crash?.error ?? null,
      file: crash?.file ?? null,
      line: crash?.line ?? null,
      stderr: log,
    }));
  });
}
