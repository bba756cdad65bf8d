// The check `results`, for Rock-Paper-Scissors.

import { without } from "../../core/lists.ts";
import { compareOutcome, MOVES } from "../../core/move.ts";
import type { Random } from "../../core/random.ts";
import type { MoveGame, PlayedRound } from "../playing/move-game.ts";
import { playedCells } from "../reading/square.ts";
import type { Cell, Table } from "../reading/table.ts";
import { clausesOf } from "../reading/text.ts";
import { isBroken, printedSince, replyAt } from "../reading/turn.ts";
import { outcomeVote } from "../reading/votes.ts";
import { type Finding, finding, isPass } from "./finding.ts";
import { firstRounds, wrongResult } from "./first-rounds.ts";

const LATER_RUNS = 8;

export async function rounds(game: MoveGame, random: Random): Promise<Finding> {
  const first = unjudgeable(game) ?? oneResultForAll(game) ?? firstRounds(game.table);
  if (!isPass(first)) return first;
  for (let count = 0; count < LATER_RUNS; count++) {
    const run = await game.run(random);
    const fault = run.map((round) => laterFault(game.table, round, run)).find(Boolean);
    if (fault) return fault;
  }
  return first;
}

/** The table leaves out what every reply has, and so misses a result that comes with every draw. */
export function oneResultForAll({ table, first, isCertain }: MoveGame): Finding | undefined {
  const replies = table.cells.map(({ turn }) => table.language.withoutMoves(replyAt(turn)));
  if (!isCertain || new Set(replies).size > 1) return undefined;
  const cells = playedCells(table).filter(({ isShown }) => isShown);
  if (!cells[0]) return undefined;
  const opening = clausesOf(printedSince(undefined, first));
  const clauses = without(clausesOf(replyAt(cells[0].turn)), opening);
  const [vote, ...others] = clauses.flatMap((clause) => outcomeVote(clause, table.language) ?? []);
  if (!vote?.isPlain || others.some((other) => other.for !== vote.for)) return undefined;
  const cell = cells.find(({ outcome }) => outcome !== vote.for);
  return cell && wrongResult(cell, vote.for);
}

export function hasMoreMoves({ table, first, player }: MoveGame): boolean {
  const texts = [printedSince(undefined, first), ...table.cells.map(({ turn }) => turn.output)];
  return player.language.has(texts.join("\n"), "other-move");
}

function unjudgeable(game: MoveGame): Finding | undefined {
  const { keys, table, first } = game;
  if (hasMoreMoves(game)) return finding("more-moves", {});
  if (!keys.isNamed || game.hasTwinKeys)
    return finding("keys-unclear", {}, table.cells[0]?.turn ?? first);
  const refused = MOVES.find((move) => !game.playable.includes(move));
  const [cell] = refused === undefined ? [] : table.row(refused);
  if (!cell || isBroken(cell.turn)) return undefined;
  // A key that is neither offered nor seen to play is only our guess, whatever reply it gets.
  if (!keys.isOffered) return finding("keys-unclear", {}, cell.turn);
  const typed = game.keyFor(cell.player);
  return table.said(cell) === undefined ? finding("key-refused", { typed }, cell.turn) : undefined;
}

/** A later round that shows one cell's move, with the plain result of another. */
function laterFault(table: Table, round: PlayedRound, run: PlayedRound[]): Finding | undefined {
  const { player, computer, turn, isExact, goesOn } = round;
  // The round that ends a game may give the verdict in place of its result.
  const mayEndGame = !goesOn && run.some((each) => each.goesOn);
  if (isExact || computer === undefined || mayEndGame) return undefined;
  const clauses = clausesOf(replyAt(turn));
  const cells = playedCells(table).filter((cell) => cell.player === player);
  const results = cells.flatMap((cell) =>
    table.votes(cell).filter((vote) => vote.isPlain && vote.for === cell.outcome),
  );
  const given = clauses.flatMap((each) => results.find(({ clause }) => clause === each)?.for ?? []);
  const due = compareOutcome(computer, player);
  // More than one result may be a list of the rounds so far.
  const said = given.length === 1 ? given[0] : undefined;
  const isShown = cells.some((cell) => cell.computer === computer && cell.isShown);
  const isLacking = results.some((vote) => vote.for === due) && !given.includes(due);
  return isShown && isLacking && said !== undefined
    ? finding("wrong-result", { player, computer, said }, turn)
    : undefined;
}

/** For an assignment that stops short of saying who won. */
export function movesShown({ table, first }: MoveGame): Finding {
  const named = (cell: Cell) => table.language.movesIn(replyAt(cell.turn));
  const cells = table.cells.filter(({ turn }) => !isBroken(turn));
  if (!cells.some(({ isShown }) => isShown)) return finding("results-unread", {}, first);
  const wrong = cells.find((cell) => !named(cell).includes(cell.player));
  return wrong ? finding("moves-not-shown", {}, wrong.turn) : finding("moves-shown", {});
}
