// The check `random`, for Rock-Paper-Scissors.

import { compareOutcome, MOVES, type Move, stepsBetween } from "../../core/move.ts";
import type { Random } from "../../core/random.ts";
import type { MoveGame, PlayedRound } from "../playing/move-game.ts";
import { type Played, playedCells } from "../reading/square.ts";
import type { Table } from "../reading/table.ts";
import { clausesOf } from "../reading/text.ts";
import { isBroken, replyAt } from "../reading/turn.ts";
import { Bettor } from "./bettor.ts";
import { type Finding, finding } from "./finding.ts";
import { hasMoreMoves } from "./rounds.ts";
import { BIASED, type Draw, SUSPICIONS, type Suspicion } from "./suspicions.ts";

/** The least bias that must be found, and how seldom it may be missed. */
const BIAS = 0.4;
const MISSED = 1e-4;
const MAX_DRAWS = 10_000;
/** Enough for the bettors on a first round, in a game that has many. */
const MIN_RUNS = 40;
/** A program that cannot be seeded is slow to start, so it gets a smaller sample. */
const UNSEEDED = { runs: 40, draws: 200 };
/** Enough at a second a round, unless a bettor is ahead. */
const PACED_DRAWS = 40;
const MIN_DRAWS = 30;

/** The computer's move in a round, or nothing if the reply leaves it open. */
type Reader = (round: PlayedRound) => Move | undefined;

export async function movesDrawn(game: MoveGame, random: Random): Promise<Finding> {
  if (hasMoreMoves(game)) return finding("more-moves", {});
  const unread = finding("draws-unread", {}, game.table.cells[0]?.turn);
  if (!game.player.isSeeded && hasTooFewResults(game.table)) return unread;
  const isNamed = game.keys.isNamed && namesDraws(game);
  const read = isNamed ? namedMove(game) : unnamedMove(game);
  if (!read) return sameResult(game) ?? unread;
  // A round that cannot be read may be one move's alone, and leaving it out would look like a bias.
  const sample = (await sampled(game, random, read)) ?? (await sampled(game, random, read, 1));
  if (!sample || sample.overall.total < MIN_DRAWS) return missingMove(game) ?? unread;
  const { richest, overall, last } = sample;
  if (!richest) return finding("moves-even", { draws: overall.total });
  if (game.player.isPaced && mayBeFromClock(...richest)) return unread;
  const [{ plays, occasion }, { oddest, counts, total }] = richest;
  const what = isNamed ? `${plays[oddest]}` : "one of its three moves";
  return finding("moves-uneven", { what, count: counts[oddest], total, occasion }, last?.turn);
}

/**
 * On Windows and macOS, C's `rand` gives related draws for seeds that are a second apart. That can
 * look like any pattern but a move that never comes, or never changes.
 */
function mayBeFromClock({ isOfOwnMove }: Suspicion, { counts, total }: Bettor): boolean {
  return isOfOwnMove ? counts[0] < total : !counts.includes(0);
}

/** Replies that name no move, and have only one result or two, may be no rounds at all. */
function hasTooFewResults(table: Table): boolean {
  const results = new Set(table.cells.map((cell) => table.said(cell)));
  return !results.has(undefined) && results.size < 3 && !table.cells.some((cell) => cell.isShown);
}

/** Not if two replies have the same moves, and one's move may be what is wrong. */
function namesDraws({ table, player }: MoveGame): boolean {
  const cells = playedCells(table);
  const hasTwin = (cell: Played) =>
    cells.some(
      (other) => other !== cell && other.player === cell.player && other.computer === cell.computer,
    );
  // Without seeds, a move that is not shown rests on one reply's words alone.
  const isDoubtful = (cell: Played) => table.misjudges(cell) || !(cell.isShown || player.isSeeded);
  return cells.length > 0 && !cells.some((cell) => hasTwin(cell) && isDoubtful(cell));
}

function namedMove({ table, playable }: MoveGame): Reader | undefined {
  const isAmbiguous = (move: Move) =>
    table
      .row(move)
      .some((cell) => table.cellFor(move, replyAt(cell.turn))?.computer !== cell.computer);
  if (playable.some(isAmbiguous)) return undefined;
  return ({ computer, isExact }) => (isExact ? computer : undefined);
}

/** With no words to name them, each key's three replies still stand for the three draws. */
function unnamedMove({ table }: MoveGame): Reader | undefined {
  if (!MOVES.every((move) => table.row(move).length === 3)) return undefined;
  return ({ player, turn }) => {
    const cell = table.cellFor(player, replyAt(turn));
    return cell && (table.row(player).indexOf(cell) as Move);
  };
}

/** Plays until a bettor is rich, or a bias is ruled out. Gives nothing if a round is unread. */
async function sampled(game: MoveGame, random: Random, read: Reader, mostRounds?: number) {
  const bets = SUSPICIONS.map((suspicion): [Suspicion, Bettor] => [suspicion, new Bettor()]);
  const overall = bets[SUSPICIONS.indexOf(BIASED)]?.[1] as Bettor;
  let before: Draw[] = [];
  let last: PlayedRound | undefined;
  let richest: (typeof bets)[number] | undefined;
  for (let runs = 0; !richest && !isEnough(game, runs, overall, bets); runs++) {
    // Starts at even intervals could keep step with a weak generator.
    if (runs % 4 === 3) await game.player.pace();
    const rounds = await game.run(random, mostRounds, runs === 0);
    if (rounds.some((round) => read(round) === undefined)) return undefined;
    before = drawsIn(rounds, read, before);
    last = rounds.slice(0, 10).at(-1) ?? last;
    for (const [{ from }, bettor] of bets) {
      for (const draw of before) {
        const origin = from(draw);
        if (origin !== undefined) bettor.observe(stepsBetween(origin, draw.computer));
      }
    }
    const rich =
      overall.total < MIN_DRAWS ? [] : bets.filter(([, bettor]) => bettor.isRich(bets.length));
    [richest] = rich.sort(([, a], [, b]) => b.logWealth - a.logWealth);
    // A bias in every round may first show in some of them, by chance.
    if (richest && overall.logWealth > richest[1].logWealth / 2) richest = [BIASED, overall];
  }
  return { richest, overall, last };
}

function isEnough(
  { player }: MoveGame,
  runs: number,
  overall: Bettor,
  bets: [Suspicion, Bettor][],
) {
  const { total, counts } = overall;
  if (player.replayer.isSpent || total >= MAX_DRAWS || runs >= MAX_DRAWS) return true;
  const isAnyAhead = bets.some(([, { logWealth }]) => logWealth > 2);
  if (player.isPaced) return Math.max(total, runs) >= (isAnyAhead ? UNSEEDED.draws : PACED_DRAWS);
  if (!player.isSeeded) return runs >= UNSEEDED.runs || (total >= UNSEEDED.draws && runs > 10);
  // Wald's sequential test, of one third against the bias.
  const most = Math.max(...counts);
  const evidence = most * Math.log(3 * BIAS) + (total - most) * Math.log(1.5 * (1 - BIAS));
  return runs >= MIN_RUNS && evidence < Math.log(MISSED) && !isAnyAhead;
}

function drawsIn(rounds: PlayedRound[], read: Reader, runBefore: Draw[]): Draw[] {
  const draws: Draw[] = [];
  // A bet may rest only on earlier rounds, since whether a round ends a game depends on its draw.
  let hasLongGames = false;
  for (const [i, played] of rounds.entries()) {
    const last = draws.at(-1);
    const isFirst = !last || (hasLongGames && !rounds[i - 1]?.goesOn);
    const standing = isFirst
      ? { round: 1, lead: 0 }
      : { round: last.round + 1, lead: last.lead + compareOutcome(last.computer, last.player) };
    const computer = read(played) as Move;
    draws.push({
      player: played.player,
      computer,
      ...standing,
      last,
      lastRun: runBefore[i]?.computer,
    });
    hasLongGames ||= played.goesOn;
  }
  return draws;
}

/** Where some draws are no move at all, the table can still show that a move never comes. */
function missingMove({ table, player }: MoveGame): Finding | undefined {
  const { cells, columns } = table;
  const move = MOVES.find((each) => cells.every(({ computer }) => computer !== each));
  const odd = cells.filter(({ computer }) => computer === undefined);
  const isJudged = odd.every((cell) => !isBroken(cell.turn) && table.said(cell) !== undefined);
  const isShown = cells.some((cell) => cell.isShown);
  // Where runs repeat, the three replies of a column met one draw.
  const draws = columns.length * (player.isSeeded ? 1 : MOVES.length);
  if (move === undefined || !isJudged || !isShown || draws < MIN_DRAWS) return undefined;
  return finding("move-never-drawn", { move, draws }, odd[0]?.turn);
}

function sameResult({ table, keys, first }: MoveGame): Finding | undefined {
  const [said, ...others] = new Set(table.cells.map((cell) => table.said(cell)));
  const opening = clausesOf(replyAt(first));
  const isPlain = table.cells.every((cell) =>
    table.votes(cell).some((vote) => vote.isPlain && !opening.includes(vote.clause)),
  );
  if (said === undefined || others.length > 0 || !isPlain || !keys.isOffered) return undefined;
  return finding("same-result", { said, draws: 3 * table.columns.length }, table.cells[0]?.turn);
}
