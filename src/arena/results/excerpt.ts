// One match, cut down so that a page of hundreds can be mailed.

import { failureText } from "../causes.ts";
import { compareLetters, type Pair, type Side } from "../match.ts";
import type { MatchRecord } from "../schedule.ts";
import { cutLog, type Printed } from "./printed.ts";

export interface ExcerptSide extends Printed {
  score: number;
  nonMoves: number;
  /** The cause. Its round is the one after the last that was played. */
  forfeit?: string | undefined;
}

export interface Excerpt {
  match: number;
  played: number;
  tied: number;
  /** The first side's running score, after evenly spread rounds from 0 to the last. */
  running: number[];
  /** A stretch of the match, with a digit for both moves of each round, and the rounds before it. */
  digits: string;
  skipped: number;
  sides: Pair<ExcerptSide>;
}

/** How a match's room is divided. */
const SHARES = { moves: 1 / 2, eachLog: 1 / 6, running: 1 / 6 };
const MAX_POINTS = 200;
const CHARACTERS_A_POINT = 4;
const LETTERS = "RPS-";

/** `room` is in characters. */
export function excerpt({ match, sides }: MatchRecord, room: number): Excerpt {
  const [first = "", second = ""] = sides.map(({ moves }) => moves);
  const scores = runningScore(first, second);
  const length = Math.min(first.length, Math.ceil(room * SHARES.moves));
  const isForfeited = sides.some(({ forfeit }) => forfeit);
  const skipped = isForfeited ? first.length - length : steepest(scores, length);
  const cut = ({ score, nonMoves = 0, log = "", forfeit }: Side): ExcerptSide => ({
    score,
    nonMoves,
    forfeit: forfeit && failureText(forfeit),
    ...cutLog(log, forfeit?.reason, Math.ceil(room * SHARES.eachLog)),
  });
  const points = Math.min(MAX_POINTS, Math.ceil((room * SHARES.running) / CHARACTERS_A_POINT));
  return {
    match,
    played: first.length,
    tied: sides[0].ties,
    running: spread(scores, points),
    digits: Array.from({ length }, (_, i) => digitOf(first, second, skipped + i)).join(""),
    skipped,
    sides: [cut(sides[0]), cut(sides[1])],
  };
}

/** The letters of each side's moves, in the stretch that was kept. */
export function movesOf({ digits }: Excerpt): Pair<string> {
  const codes = [...digits].map((digit) => Number.parseInt(digit, 16));
  return [
    codes.map((code) => LETTERS[code >> 2]).join(""),
    codes.map((code) => LETTERS[code & 3]).join(""),
  ];
}

function digitOf(first: string, second: string, round: number): string {
  const code = (moves: string) => LETTERS.indexOf(moves.charAt(round)) & 3;
  return (4 * code(first) + code(second)).toString(16);
}

/** The first side's score after each round, from 0. */
function runningScore(first: string, second: string): Int32Array {
  const scores = new Int32Array(first.length + 1);
  for (let i = 0; i < first.length; i++)
    scores[i + 1] = (scores[i] as number) + compareLetters(first[i], second[i]);
  return scores;
}

/** The start of the earliest stretch of this length in which the score moved most. */
function steepest(scores: Int32Array, length: number): number {
  const change = (at: number) => Math.abs((scores[at + length] as number) - (scores[at] as number));
  let best = 0;
  for (let start = 1; start + length < scores.length; start++)
    if (change(start) > change(best)) best = start;
  return best;
}

function spread(scores: Int32Array, points: number): number[] {
  const last = scores.length - 1;
  const steps = Math.min(points, last);
  const after = (step: number) => scores[Math.round((step * last) / (steps || 1))] as number;
  return Array.from({ length: steps + 1 }, (_, step) => after(step));
}
