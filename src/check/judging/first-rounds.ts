// Judges the table of a program's first rounds. Its structure and its words must agree on a fault.

import { sharedBy } from "../../core/lists.ts";
import { LOSS, MOVES, type Outcome, TIE, WIN } from "../../core/move.ts";
import { isWholeSquare, OUTCOMES, type Played, playedCells } from "../reading/square.ts";
import type { Cell, Table } from "../reading/table.ts";
import { isBroken } from "../reading/turn.ts";
import { isResult, lead } from "../reading/votes.ts";
import { type Finding, finding } from "./finding.ts";

/** Where this share of the cells reads rightly, the rest may be in words that we do not know. */
const MOSTLY = 0.75;

export function firstRounds(table: Table): Finding {
  const cells = playedCells(table);
  const square = isWholeSquare(table)
    ? new WholeSquare(table, cells)
    : new BrokenSquare(table, cells);
  const fault = square.fault();
  if (fault) return fault;
  if (!square.readsRightly()) return finding("results-unread", {}, table.cells[0]?.turn);
  const pairs = new Set(square.cellsRead().map(({ player, computer }) => `${player}${computer}`));
  return drawWithNoRound(table) ?? finding("rounds-right", { pairs: pairs.size });
}

/** Wins and losses each have a phrase of their own, so words need only say which is which. */
class WholeSquare {
  constructor(
    private readonly table: Table,
    private readonly cells: Played[],
  ) {}

  /** One result that reads wrongly may be our misreading. Two have been swapped. */
  fault(): Finding | undefined {
    const { table } = this;
    const isMisread = (cell: Played) => plainlyOther(table, cell) !== undefined;
    const misread = OUTCOMES.map((outcome) => this.cellsOf(outcome)).filter((cells) =>
      cells.every(isMisread),
    );
    const cell = misread.length > 1 ? misread[0]?.[0] : undefined;
    return cell && wrongResult(cell, plainlyOther(table, cell) as Outcome);
  }

  readsRightly(): boolean {
    const votesOn = (outcome: Outcome) =>
      this.cellsOf(outcome).flatMap((cell) => this.table.votes(cell));
    return lead(votesOn(WIN), WIN, LOSS) > lead(votesOn(LOSS), WIN, LOSS);
  }

  cellsRead(): Played[] {
    return this.cells;
  }

  private cellsOf(outcome: Outcome): Played[] {
    return this.cells.filter((cell) => cell.outcome === outcome);
  }
}

/** The cause may be a wrong result, or only "win" beside "wins", so each cell is read alone. */
class BrokenSquare {
  /** The cells whose words give their right result. */
  private readonly right: Played[];

  constructor(
    private readonly table: Table,
    private readonly cells: Played[],
  ) {
    this.right = cells.filter((cell) => table.said(cell) === cell.outcome);
  }

  fault(): Finding | undefined {
    for (const cell of this.right.length > 0 ? this.cells : []) {
      const said = this.borrowedResult(cell) ?? plainlyOther(this.table, cell);
      if (said !== undefined) return wrongResult(cell, said);
    }
    const silent = this.cells.find((cell) => this.lacksResult(cell));
    if (!silent) return undefined;
    const { player, computer, turn } = silent;
    return finding("no-result", { player, computer }, turn);
  }

  readsRightly(): boolean {
    const { right, cells, table } = this;
    const rows = new Set(right.map(({ player }) => player));
    const outcomes = new Set(right.map(({ outcome }) => outcome));
    const isSilentTie = (cell: Played) => cell.outcome === TIE && table.votes(cell).length === 0;
    const isMostlyRight =
      right.length >= MOSTLY * cells.filter((cell) => !isSilentTie(cell)).length;
    const isUnclear = (cell: Played) => !table.votes(cell).some(({ isPlain }) => isPlain);
    const read = this.cellsRead();
    const isAccountedFor = (cell: Played) =>
      read.includes(cell) || (isMostlyRight && isUnclear(cell));
    // A move that was worked out from its result is bound to fit it.
    const isTested = outcomes.size > 1 || right.every(({ isShown }) => isShown);
    return rows.size > 1 && isTested && cells.every(isAccountedFor);
  }

  cellsRead(): Played[] {
    return this.cells.filter((cell) => this.right.includes(cell) || this.isLikeItsResult(cell));
  }

  /** Whether it shares a clause with the same result in another row, and with no other result. */
  private isLikeItsResult(cell: Played): boolean {
    const others = this.formsOf(this.cells.filter(({ outcome }) => outcome !== cell.outcome));
    const elsewhere = this.formsOf(this.cells.filter(({ player }) => player !== cell.player));
    return this.formsOf([cell]).some((form) => elsewhere.includes(form) && !others.includes(form));
  }

  /** The other result whose very words a cell has. */
  private borrowedResult(cell: Played): Outcome | undefined {
    const { table } = this;
    const others = table.votes(cell).filter((vote) => vote.for !== cell.outcome);
    const borrowed = others.find((vote) => {
      const isTelling = isResult(vote.clause, table.language) || this.hasNothingOfItsOwn(cell);
      const isMain = vote.isPlain || table.said(cell) === vote.for;
      return isTelling && isMain && this.isBorrowed(vote.clause, cell, vote.for);
    });
    return borrowed?.for;
  }

  /** Not a taunt, which comes with every result, or only now and then with this pair of moves. */
  private isBorrowed(clause: string, cell: Played, from: Outcome): boolean {
    const form = this.table.language.withoutMoves(clause);
    const has = (each: Played) => this.formsOf([each]).includes(form);
    const outcomes = new Set(this.right.filter(has).map(({ outcome }) => outcome));
    const samePair = this.cells.filter(
      (each) => each.player === cell.player && each.computer === cell.computer,
    );
    return outcomes.has(from) && outcomes.size < OUTCOMES.length && samePair.every(has);
  }

  /** A tie may be replayed in silence, but a win or a loss must be told. */
  private lacksResult(cell: Played): boolean {
    const isTwin = (other: Played) =>
      other.player === cell.player &&
      other.outcome !== cell.outcome &&
      `${this.formsOf([other])}` === `${this.formsOf([cell])}`;
    const isToldElsewhere = this.right.some(({ outcome }) => outcome === cell.outcome);
    const isVague = (isToldElsewhere && this.cells.some(isTwin)) || this.hasNothingOfItsOwn(cell);
    const isSilent = this.table.votes(cell).length === 0 && isVague;
    return isSilent && cell.outcome !== TIE && this.right.length >= MOVES.length;
  }

  private hasNothingOfItsOwn(cell: Played): boolean {
    const elsewhere = this.formsOf(this.right.filter(({ outcome }) => outcome !== cell.outcome));
    return this.formsOf([cell]).every((form) => elsewhere.includes(form));
  }

  private formsOf(cells: Played[]): string[] {
    const clauses = cells.flatMap((cell) => cell.clauses);
    return clauses.map((clause) => this.table.language.withoutMoves(clause));
  }
}

/** The other result that a cell plainly gives, if it does not plainly give its own too. */
function plainlyOther(table: Table, cell: Played): Outcome | undefined {
  const plain = table.votes(cell).filter(({ isPlain }) => isPlain);
  return plain.some((vote) => vote.for === cell.outcome) ? undefined : plain[0]?.for;
}

export function wrongResult({ player, computer, turn }: Played, said: Outcome): Finding {
  return finding("wrong-result", { player, computer, said }, turn);
}

/** A draw that is no move, such as a fourth number, for which every key gets nothing. */
function drawWithNoRound(table: Table): Finding | undefined {
  const isEmpty = (cell: Cell) =>
    cell.computer === undefined && !isBroken(cell.turn) && table.votes(cell).length === 0;
  const cells = MOVES.flatMap((move) => table.row(move).find(isEmpty) ?? []);
  const [cell] = cells;
  if (!cell || cells.length < MOVES.length) return undefined;
  const isAlike = sharedBy(cells.map(({ clauses }) => clauses)).length === cell.clauses.length;
  if (!isAlike) return finding("results-unread", {}, cell.turn);
  return finding("no-round", { player: cell.player }, cell.turn);
}
