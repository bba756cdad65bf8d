// Whether a table's results form a Latin square: a win, a loss and a tie in each row and column.

import { sharedBy } from "../../core/lists.ts";
import { compareOutcome, LOSS, type Move, type Outcome, TIE, WIN } from "../../core/move.ts";
import type { Cell, Table } from "./table.ts";
import { isBroken } from "./turn.ts";
import type { Language } from "./vocabulary.ts";

export const OUTCOMES: Outcome[] = [WIN, TIE, LOSS];

/** A cell whose two moves are known, and so its right result. */
export type Played = Cell & { computer: Move; outcome: Outcome };

/** A crash that comes after the result is for another check. */
export function playedCells(table: Table): Played[] {
  return table.cells.flatMap((cell) => {
    const { computer, player, turn } = cell;
    const isCutShort = isBroken(turn) && table.said(cell) === undefined;
    if (computer === undefined || isCutShort) return [];
    return { ...cell, computer, outcome: compareOutcome(computer, player) };
  });
}

/** Whether wins and losses each have a phrase of their own, whatever it means. Ties may be silent. */
export function isWholeSquare(table: Table): boolean {
  const cells = playedCells(table);
  const phrases = (cell: Cell) => phrasesIn(cell, table.language);
  const hasOwnPhrase = (outcome: Outcome) => {
    const others = new Set(cells.filter((cell) => cell.outcome !== outcome).flatMap(phrases));
    const own = cells.filter((cell) => cell.outcome === outcome);
    return sharedBy(own.map(phrases)).some((phrase) => !others.has(phrase));
  };
  return hasEveryPair(table) && hasOwnPhrase(WIN) && hasOwnPhrase(LOSS);
}

export const hasEveryPair = (table: Table) =>
  new Set(playedCells(table).map(({ player, computer }) => `${player}${computer}`)).size === 9;

/** Each run of up to three words. */
function phrasesIn({ clauses }: Cell, language: Language): string[] {
  return clauses.flatMap((clause) => {
    const words = language.withoutMoves(clause).split(" ");
    return words.flatMap((_, i) => [1, 2, 3].map((n) => words.slice(i, i + n).join(" ")));
  });
}
