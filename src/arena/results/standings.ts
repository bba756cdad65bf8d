// From the scoreboard to the report.

import { LOSS, type Outcome, TIE, WIN } from "../../core/move.ts";
import { plural } from "../../core/text.ts";
import { hasField, type Settings } from "../schedule.ts";
import type { Pairing, Row, Scoreboard } from "./scoreboard.ts";
import { type Estimate, estimate, mean, sum } from "./scores.ts";

export interface Ranking {
  rank: "aggregate" | "return" | "points";
  /** A match won by less than this is a draw. */
  draw: number;
}

/** Counted as the score counts them, so the rounds that a forfeit left unplayed are won or lost. */
export interface Rounds {
  won: number;
  lost: number;
  tied: number;
}

export interface Cell extends Estimate {
  rounds: Rounds;
}

export interface Standing extends Estimate {
  rank: number;
  bot: string;
  name: string;
  exploitability: number;
  exploitedBy: string | null;
  aggregate: number;
  won: number;
  drawn: number;
  lost: number;
  points: number;
  rounds: Rounds;
  forfeits: number;
  nonMoves: number;
  slowMoves: number;
  /** Its return less the leader's, match for match. Only against a field, and not for the leader. */
  difference: Estimate | null;
}

export interface Forfeit {
  bot: string;
  name: string;
  opponent: string;
  opponentName: string;
  match: number;
  round: number;
  reason: string;
  stderr: string;
}

/** The shape of `rps arena --json`. */
export interface Report extends Ranking {
  seed: number;
  rounds: number;
  matches: number;
  finished: boolean;
  played: number;
  scheduled: number;
  roundRobin: boolean;
  standings: Standing[];
  /** A row for each bot and a cell for each opponent, null where they have not met. */
  crossTable: {
    bots: string[];
    opponents: string[];
    names: string[];
    opponentNames: string[];
    cells: (Cell | null)[][];
  };
  forfeits: Forfeit[];
  notes: string[];
}

type Listed = Settings["bots"][number] & Row & { place: number };

export function report(scoreboard: Scoreboard, { rank, draw }: Ranking): Report {
  const { settings, played, scheduled } = scoreboard;
  const { seed, rounds, matches, ranked } = settings;
  const everyone = settings.bots.map((bot, place) => ({
    ...bot,
    ...(scoreboard.rows[place] as Row),
    place,
  }));
  const order = everyone
    .slice(0, ranked)
    .filter(({ against }) => against.length > 0)
    .map((listed) => ({ listed, figures: figuresOf(listed, everyone, draw, rounds) }))
    .sort((a, b) => b.figures[rank] - a.figures[rank] || b.figures.return - a.figures.return);
  const rows = order.map(({ listed }) => listed);
  const roundRobin = !hasField(settings);
  const standings = order.map(({ listed, figures }, i) => ({
    rank: 1 + order.findIndex((other) => other.figures[rank] === figures[rank]),
    ...figures,
    difference: roundRobin || i === 0 ? null : difference(listed, rows[0] as Listed),
  }));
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
    standings,
    crossTable: cross(rows, roundRobin ? rows : everyone.slice(ranked), rounds),
    forfeits: everyone.flatMap((listed) => forfeitsOf(listed, everyone)),
    notes: notesOn(everyone),
  };
}

/** `flat` leaves out the holes, where a match has yet to be played. */
const scoresOf = (pairing: Pairing) => pairing.scores.flat();

function figuresOf(listed: Listed, everyone: Listed[], draw: number, rounds: number) {
  const { bot, name, against, nonMoves, slowMoves } = listed;
  const overall = estimate(against.flat().map(scoresOf));
  const deficits = against.flatMap((pairing, place) => ({
    place,
    deficit: -mean(scoresOf(pairing)),
  }));
  const worst = deficits.reduce((a, b) => (b.deficit > a.deficit ? b : a), {
    place: -1,
    deficit: 0,
  });
  const outcomes = against.flatMap((pairing, place) => {
    const theirs = everyone[place]?.against[listed.place] as Pairing;
    return pairing.scores.flatMap((_, match) => matchOutcome(pairing, theirs, match, draw));
  });
  const count = (outcome: Outcome) => outcomes.filter((each) => each === outcome).length;
  return {
    bot,
    name,
    ...overall,
    exploitability: worst.deficit,
    exploitedBy: everyone[worst.place]?.name ?? null,
    aggregate: overall.return - worst.deficit,
    won: count(WIN),
    drawn: count(TIE),
    lost: count(LOSS),
    points: count(WIN) + count(TIE) / 2,
    rounds: roundsOf(against.flat(), rounds),
    forfeits: sum(against.flat().map(({ forfeits }) => forfeits.flat().length)),
    nonMoves,
    slowMoves,
  };
}

function roundsOf(pairings: Pairing[], roundsInMatch: number): Rounds {
  const scores = pairings.flatMap(scoresOf);
  const tied = sum(pairings.map(({ ties }) => ties));
  const decided = scores.length * roundsInMatch - tied;
  const won = (decided + sum(scores)) / 2;
  return { won, lost: decided - won, tied };
}

/** A forfeit loses the match, whatever the score. */
function matchOutcome(ours: Pairing, theirs: Pairing, match: number, draw: number): Outcome {
  if (ours.forfeits[match]) return LOSS;
  if (theirs.forfeits[match]) return WIN;
  const score = ours.scores[match] ?? 0;
  return Math.abs(score) < draw ? TIE : (Math.sign(score) as Outcome);
}

function difference(listed: Listed, leader: Listed): Estimate | null {
  const field = listed.against.flatMap(({ scores }, place) => {
    const theirs = leader.against[place]?.scores ?? [];
    const gaps = scores.flatMap((score, match) =>
      theirs[match] === undefined ? [] : score - theirs[match],
    );
    return gaps.length > 0 ? [gaps] : [];
  });
  return field.length > 0 ? estimate(field) : null;
}

function cross(rows: Listed[], columns: Listed[], rounds: number): Report["crossTable"] {
  const cell = (pairing?: Pairing) =>
    pairing ? { ...estimate([scoresOf(pairing)]), rounds: roundsOf([pairing], rounds) } : null;
  return {
    bots: rows.map(({ bot }) => bot),
    opponents: columns.map(({ bot }) => bot),
    names: rows.map(({ name }) => name),
    opponentNames: columns.map(({ name }) => name),
    cells: rows.map((row) => columns.map(({ place }) => cell(row.against[place]))),
  };
}

function forfeitsOf({ bot, name, against }: Listed, everyone: Listed[]): Forfeit[] {
  return against.flatMap(({ forfeits }, place) => {
    const { bot: opponent, name: opponentName } = everyone[place] as Listed;
    return forfeits.flatMap((forfeit, i) => ({
      bot,
      name,
      opponent,
      opponentName,
      match: i + 1,
      ...forfeit,
    }));
  });
}

function adviceOn(note: string): string {
  return note.startsWith("plays its last callable") ? " Pick one with FILE:FUNCTION." : "";
}

function notesOn(everyone: Listed[]): string[] {
  const notes = everyone.flatMap(({ name, note, nonMoves, slowMoves }) => [
    ...(note?.split("\n") ?? []).map((line) => `${name} ${line}.${adviceOn(line)}`),
    nonMoves &&
      `${name} gave no move in ${plural(nonMoves, "round")}. Play went on, as on its own platform.`,
    slowMoves && `${name} drew on its bank of time for ${plural(slowMoves, "slow move")}.`,
  ]);
  if (everyone.some(({ python }) => python === 3)) {
    notes.push(
      "rpscontest bots ran under Python 3, where some play other moves. Use --python2 to run them as written.",
    );
  }
  return notes.filter((note): note is string => Boolean(note));
}
