// The check `results`, for Rock-Paper-Scissors.

import { compareOutcome, LOSS, MOVES, type Outcome, TIE, WIN } from "../../core/move.ts";
import type { Random } from "../../core/random.ts";
import type { MoveGame, PlayedRound } from "../playing/move-game.ts";
import {
  isWholeSquare,
  OUTCOMES,
  type Played,
  playedCells,
  withoutMoves,
} from "../reading/square.ts";
import { type Cell, sharedBy, type Table } from "../reading/table.ts";
import { clausesOf } from "../reading/text.ts";
import { isBroken, printedSince, replyAt } from "../reading/turn.ts";
import { isResult, lead } from "../reading/votes.ts";
import { type Finding, finding, isPass } from "./finding.ts";

const LATER_RUNS = 8;

export async function rounds(game: MoveGame, random: Random): Promise<Finding> {
  const first = unjudgeable(game) ?? firstRounds(game);
  if (!isPass(first)) return first;
  for (let count = 0; count < LATER_RUNS; count++) {
    const run = await game.run(random);
    const fault = run.map((round) => laterFault(game.table, round, run)).find(Boolean);
    if (fault) return fault;
  }
  return first;
}

export function hasMoreMoves({ table, first, player }: MoveGame): boolean {
  const texts = [printedSince(undefined, first), ...table.cells.map(({ turn }) => turn.output)];
  return player.language.has(texts.join("\n"), "other-move");
}

function unjudgeable(game: MoveGame): Finding | undefined {
  const { keys, table, first } = game;
  if (hasMoreMoves(game)) return finding("more-moves", {});
  if (!keys.isNamed) return finding("keys-unclear", {}, table.cells[0]?.turn ?? first);
  const refused = MOVES.find((move) => !game.playable.includes(move));
  const [cell] = refused === undefined ? [] : table.row(refused);
  if (!cell || isBroken(cell.turn) || table.said(cell) !== undefined) return undefined;
  const typed = game.keyFor(cell.player);
  return keys.isOffered
    ? finding("key-refused", { typed }, cell.turn)
    : finding("keys-unclear", {}, cell.turn);
}

function firstRounds({ table, first }: MoveGame): Finding {
  const cells = playedCells(table);
  const pairs = new Set(cells.map(({ player, computer }) => `${player}${computer}`)).size;
  const verdict = isWholeSquare(table) ? wholeSquare(table, cells) : brokenSquare(table, cells);
  if (verdict !== true) return verdict || finding("results-unread", {}, cells[0]?.turn ?? first);
  return drawWithNoRound(table) ?? finding("rounds-right", { pairs });
}

/** The structure is right, so words need only say which class is the win. */
function wholeSquare(table: Table, cells: Played[]): Finding | boolean {
  const votesOn = (outcome: Outcome) =>
    cells.filter((cell) => cell.outcome === outcome).flatMap((cell) => table.votes(cell));
  const misread = OUTCOMES.flatMap((outcome) => {
    const own = cells.filter((cell) => cell.outcome === outcome);
    return own.every((cell) => plainlyOther(table, cell) !== undefined) ? own.slice(0, 1) : [];
  });
  const [cell] = misread;
  if (cell && misread.length > 1) return wrongResult(cell, plainlyOther(table, cell) as Outcome);
  return lead(votesOn(WIN), WIN, LOSS) > lead(votesOn(LOSS), WIN, LOSS);
}

/** The other result that a cell plainly gives, if it does not plainly give its own too. */
function plainlyOther(table: Table, cell: Played): Outcome | undefined {
  const plain = table.votes(cell).filter(({ isPlain }) => isPlain);
  return plain.some((vote) => vote.for === cell.outcome) ? undefined : plain[0]?.for;
}

/** The structure is broken, which is a fault only where the words of a cell agree that it is. */
function brokenSquare(table: Table, cells: Played[]): Finding | boolean {
  const saysOwn = (cell: Played) => table.said(cell) === cell.outcome;
  const right = cells.filter(saysOwn);
  for (const cell of cells) {
    const said = borrowedResult(table, cell, right, cells) ?? plainlyOther(table, cell);
    if (said !== undefined && right.length > 0) return wrongResult(cell, said);
  }
  const silent = cells.find((cell) => lacksResult(table, cell, right));
  if (silent)
    return finding("no-result", { player: silent.player, computer: silent.computer }, silent.turn);
  const own = (cell: Played) => forms(table, cell);
  const isKnown = (cell: Played) => {
    const others = cells.filter(({ outcome }) => outcome !== cell.outcome).flatMap(own);
    const kin = cells.filter(
      (each) => each.outcome === cell.outcome && each.player !== cell.player,
    );
    const isLikeKin = own(cell).some(
      (form) => !others.includes(form) && kin.flatMap(own).includes(form),
    );
    const isOnlyOdd =
      !table.votes(cell).some(({ isPlain }) => isPlain) && right.length >= 0.75 * cells.length;
    return saysOwn(cell) || isLikeKin || isOnlyOdd;
  };
  const rows = new Set(right.map(({ player }) => player));
  return (
    rows.size > 1 && new Set(right.map(({ outcome }) => outcome)).size > 1 && cells.every(isKnown)
  );
}

/** The result whose very words a cell has, where those are not the words of its own. */
function borrowedResult(
  table: Table,
  cell: Played,
  right: Played[],
  all: Played[],
): Outcome | undefined {
  const vote = table.votes(cell).find(({ clause, for: outcome, isPlain }) => {
    if (
      outcome === cell.outcome ||
      !(isResult(clause, table.language) || hasNothingOfItsOwn(table, cell, right))
    )
      return false;
    const form = withoutMoves(clause, table.language);
    const has = (each: Played) => forms(table, each).includes(form);
    const lenders = right.filter((each) => each.outcome === outcome);
    // A taunt that is chosen at random comes with every result, and "rock wins" with two.
    const isEverywhere = OUTCOMES.every((each) =>
      right.some((other) => other.outcome === each && has(other)),
    );
    const twins = all.filter(
      ({ player, computer }) => player === cell.player && computer === cell.computer,
    );
    return (
      lenders.some(has) &&
      !isEverywhere &&
      twins.every(has) &&
      (isPlain || table.said(cell) === outcome)
    );
  });
  return vote?.for;
}

/** A win or a loss with nothing but what other results have too, where its kin have words for it. */
function lacksResult(table: Table, cell: Played, right: Played[]): boolean {
  if (cell.outcome === TIE || table.votes(cell).length > 0 || right.length < 3) return false;
  return hasNothingOfItsOwn(table, cell, right);
}

function hasNothingOfItsOwn(table: Table, cell: Played, right: Played[]): boolean {
  const elsewhere = right
    .filter(({ outcome }) => outcome !== cell.outcome)
    .flatMap((each) => forms(table, each));
  return forms(table, cell).every((form) => elsewhere.includes(form));
}

/** A draw that is no move, such as a fourth number, for which every key gets nothing. */
function drawWithNoRound(table: Table): Finding | undefined {
  const isVoid = (cell: Cell) =>
    cell.computer === undefined && !isBroken(cell.turn) && table.votes(cell).length === 0;
  const cells = MOVES.map((move) => table.row(move).find(isVoid));
  const [cell] = cells;
  if (!cell || !cells.every(Boolean)) return undefined;
  const isAlike = sharedBy(cells.map((each) => each?.clauses ?? [])).length === cell.clauses.length;
  return isAlike
    ? finding("no-round", { player: cell.player }, cell.turn)
    : finding("results-unread", {}, cell.turn);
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

function wrongResult({ player, computer, turn }: Played, said: Outcome): Finding {
  return finding("wrong-result", { player, computer, said }, turn);
}

function forms({ language }: Table, { clauses }: Cell): string[] {
  return clauses.map((clause) => withoutMoves(clause, language));
}

/** For an assignment that stops short of saying who won. */
export function movesShown({ table, first }: MoveGame): Finding {
  const named = (cell: Cell) => table.language.movesIn(replyAt(cell.turn));
  const cells = table.cells.filter(({ turn }) => !isBroken(turn));
  if (!cells.some(({ isShown }) => isShown)) return finding("results-unread", {}, first);
  const wrong = cells.find((cell) => !named(cell).includes(cell.player));
  return wrong ? finding("moves-not-shown", {}, wrong.turn) : finding("moves-shown", {});
}
