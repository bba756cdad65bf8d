// Whether a table's results form a Latin square: a win, a loss and a tie in each row and column.

import {
  compareOutcome,
  LOSS,
  MOVE_NAMES,
  type Move,
  type Outcome,
  TIE,
  WIN,
} from "../../core/move.ts";
import { type Cell, sharedBy, type Table } from "./table.ts";
import { isBroken } from "./turn.ts";
import type { Language } from "./vocabulary.ts";

export const OUTCOMES: Outcome[] = [WIN, TIE, LOSS];

/** A cell whose two moves are known, and so its right result. */
export type Played = Cell & { computer: Move; outcome: Outcome };

export function playedCells({ cells }: Table): Played[] {
  return cells.flatMap((cell) => {
    const { computer, player, turn } = cell;
    if (computer === undefined || isBroken(turn)) return [];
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
  const pairs = new Set(cells.map(({ player, computer }) => `${player}${computer}`));
  return pairs.size === 9 && hasOwnPhrase(WIN) && hasOwnPhrase(LOSS);
}

/** Each run of up to three words. */
function phrasesIn({ clauses }: Cell, language: Language): string[] {
  return clauses.flatMap((clause) => {
    const words = withoutMoves(clause, language).split(" ");
    return words.flatMap((_, i) => [1, 2, 3].map((n) => words.slice(i, i + n).join(" ")));
  });
}

/** With one sign for every move, so that "rock wins" and "paper wins" are the same. */
export function withoutMoves(clause: string, language: Language): string {
  const tokens = language.tokensOf(clause);
  for (const { start } of language.find(clause, MOVE_NAMES)) tokens[start] = "@";
  return tokens.join(" ");
}
