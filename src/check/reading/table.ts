// The table of a program's replies: a row for each key, and a column for each draw.

import { groupBy } from "../../core/groups.ts";
import { sharedBy, without } from "../../core/lists.ts";
import {
  compareOutcome,
  MOVES,
  type Move,
  type Outcome,
  type Round,
  TIE,
} from "../../core/move.ts";
import { clausesOf, linesOf, withoutNumbers } from "./text.ts";
import { isBroken, printedSince, replyAt, type Turn } from "./turn.ts";
import type { Language } from "./vocabulary.ts";
import { outcomeVote, type Vote } from "./votes.ts";

/** The replies to rock, paper and scissors at one point. Where runs repeat, all met one draw. */
export type Column = Turn[];

export interface Cell {
  turn: Turn;
  player: Move;
  /** Its clauses, less those that every reply in its row has. */
  clauses: string[];
  computer: Move | undefined;
  /** The reply names the computer's move, which is not merely worked out. */
  isShown: boolean;
}

/** What could be read of any round. */
export interface RoundRead {
  computer: Move | undefined;
  /** The reply is just as the table has it, so the reading is sure. */
  isExact: boolean;
}

export class Table {
  /** One for each different reply in a row. */
  readonly cells: Cell[];
  /** For each row, and each move of the computer, the clauses that tell it from the others. */
  private readonly signs: string[][][];

  /** For each row, the clauses that all its replies have. */
  private readonly common: string[][] = [];

  /** Without `isPaired`, a column's replies met different draws. */
  constructor(
    readonly columns: Column[],
    readonly language: Language,
    isPaired: boolean,
    private readonly prepare = (text: string) => text,
  ) {
    const rows = MOVES.map((player) => this.rowOf(player));
    const all = columns.map((_, i) => rows.map((row) => row[i] as Cell));
    if (isPaired) for (const column of all) this.workOutDraw(column);
    else for (const row of rows) for (const cell of row) this.workOutMove(cell, row);
    const kinds = groupBy(all.flat(), (cell) => `${cell.player} ${cell.computer} ${cell.clauses}`);
    this.cells = [...kinds.values()].map(([first]) => first as Cell);
    this.signs = MOVES.map((player) => MOVES.map((computer) => this.signsOf(player, computer)));
  }

  row(player: Move): Cell[] {
    return this.cells.filter((cell) => cell.player === player);
  }

  /** Whether a key gets more than one reply. */
  varies(player: Move): boolean {
    return new Set(this.row(player).map(({ clauses }) => `${clauses}`)).size > 1;
  }

  /** What each of a cell's clauses says of who won. */
  votes({ clauses, player, computer }: Cell): (Vote<Outcome> & { clause: string })[] {
    return clauses.flatMap((clause) => {
      const vote = outcomeVote(clause, this.language, { player, computer });
      return vote ? { ...vote, clause } : [];
    });
  }

  /** The result that a cell's words give: by its first plain vote, or else its first. */
  said(cell: Cell): Outcome | undefined {
    const votes = this.votes(cell);
    return (votes.find(({ isPlain }) => isPlain) ?? votes[0])?.for;
  }

  /** Reads a reply from any round, or gives nothing if it is no round. */
  read(player: Move, reply: string): RoundRead | undefined {
    const clauses = without(clausesOf(reply).map(withoutNumbers), this.common[player] ?? []);
    const fits = MOVES.flatMap((computer) => {
      const places = this.signs[player]?.[computer]?.map((sign) => clauses.indexOf(sign)) ?? [];
      const seen = places.filter((place) => place >= 0);
      const isExact = seen.length === places.length;
      return seen.length > 0 ? { computer, isExact, place: Math.min(...seen) } : [];
    });
    fits.sort((a, b) => a.place - b.place);
    const exact = fits.filter(({ isExact }) => isExact);
    // A list of earlier rounds comes before this one, and a verdict that echoes a result after it.
    const isShown = (fit: RoundRead) =>
      this.row(player).some((cell) => cell.computer === fit.computer && cell.isShown);
    const isListed = exact.length > 1 && exact.every(isShown);
    const best = isListed ? exact.at(-1) : fits[0];
    if (best) return { computer: best.computer, isExact: best.isExact && exact.length === 1 };
    const cell = this.cellFor(player, reply);
    return cell && { computer: cell.computer, isExact: false };
  }

  /** Whether a pair of moves is plainly given another result, or lacks the words that its like have. */
  misjudges({ player, computer }: Round): boolean {
    const outcome = compareOutcome(computer, player);
    const alike = this.cells.filter(
      (cell) =>
        cell.computer !== undefined && compareOutcome(cell.computer, cell.player) === outcome,
    );
    const form = (clause: string) => this.language.withoutMoves(clause);
    const unlike = without(this.cells, alike).flatMap(({ clauses }) => clauses.map(form));
    const isSaidElsewhere = alike.some((cell) => this.said(cell) === outcome);
    return alike.some((cell) => {
      if (cell.player !== player) return false;
      const votes = this.votes(cell);
      const isSure = votes.some(({ isPlain, clause }) => isPlain || unlike.includes(form(clause)));
      const isOther = isSure && votes.every((vote) => vote.for !== outcome);
      return isOther || (votes.length === 0 && isSaidElsewhere);
    });
  }

  /** The cell whose reply this is, to the letter. */
  cellFor(player: Move, reply: string): Cell | undefined {
    const text = this.prepare(reply);
    return this.row(player).find(({ turn }) => this.prepare(replyAt(turn)) === text);
  }

  private rowOf(player: Move): Cell[] {
    const turns = this.columns.map((column) => column[player] as Turn);
    const texts = turns.map((turn) => this.prepare(replyAt(turn)));
    const isAlwaysBroken = turns.every(isBroken);
    const whole = [
      ...new Set(texts.filter((_, i) => isAlwaysBroken || !isBroken(turns[i] as Turn))),
    ];
    const lists = new Map([...new Set(texts)].map((text) => [text, clausesOf(text)]));
    const common = whole.length > 1 ? sharedBy(whole.map((text) => lists.get(text) ?? [])) : [];
    this.common[player] = common.map(withoutNumbers);
    const shown = this.shownMoves(player, whole, [...lists.keys()]);
    return texts.map((text, i) => {
      const computer = shown.get(text);
      const clauses = without(lists.get(text) ?? [], common);
      return { turn: turns[i] as Turn, player, clauses, computer, isShown: computer !== undefined };
    });
  }

  /** The computer's move is the one that a reply names more often than others in its row do. */
  private shownMoves(player: Move, whole: string[], texts: string[]) {
    // With one reply to each key, the other rows show what is always printed.
    const all = () => new Set(this.columns.flat().map((turn) => this.prepare(replyAt(turn))));
    const named = (text: string) => this.movesNamed(text);
    const always = sharedBy((whole.length > 1 ? whole : [...all()]).map(named));
    const shownIn = (text: string) => {
      const extra = new Set(without(named(text), always));
      const theirs = [...extra].filter((move) => move !== player);
      if (theirs.length > 0) return theirs.length === 1 ? theirs[0] : undefined;
      return extra.size > 0 && whole.length > 1 ? player : undefined;
    };
    return new Map(texts.map((text) => [text, shownIn(text)]));
  }

  /** The moves in a reply, less any menu of all three, which comes only if the game goes on. */
  private movesNamed(text: string): Move[] {
    const movesIn = (line: string) => this.language.movesIn(line);
    const lines = linesOf(text).filter((line) => new Set(movesIn(line)).size < 3);
    const asked = this.columns[0]?.[0]?.previous;
    const opening = asked ? linesOf(this.prepare(printedSince(undefined, asked))) : [];
    const menu = sharedBy([lines, opening]);
    const hasMenu = new Set(menu.flatMap(movesIn)).size === 3;
    return movesIn((hasMenu ? without(lines, menu) : lines).join("\n"));
  }

  /** The three replies of a column met one draw, and vote on it. So a move in a taunt decides nothing. */
  private workOutDraw(column: Cell[]): void {
    // A misspelt move can leave only the player's own to be read, so that is trusted only with a tie.
    for (const cell of column) {
      const said = this.said({ ...cell, computer: undefined }) ?? TIE;
      if (cell.computer === cell.player && said !== TIE) cell.computer = undefined;
    }
    const shown = column.flatMap(({ computer }) => computer ?? []);
    const agreed = shown.find((move, i) => shown.indexOf(move) < i);
    const draw = agreed ?? this.drawByResults(column) ?? (shown.length > 1 ? undefined : shown[0]);
    const fits = (cell: Cell) =>
      (this.said(cell) ?? TIE) === compareOutcome(draw as Move, cell.player);
    const isSure = draw !== undefined && column.every(fits);
    for (const cell of column) cell.computer = isSure ? draw : (cell.computer ?? draw);
  }

  /** Where runs do not repeat, a move that is not shown follows from the result alone. */
  private workOutMove(cell: Cell, row: Cell[]): void {
    const isOnlyTieHidden = row.some(({ isShown }) => isShown);
    const outcome = this.said(cell) ?? (isOnlyTieHidden ? TIE : undefined);
    cell.computer ??= MOVES.find((move) => compareOutcome(move, cell.player) === outcome);
  }

  /** The draw that most results in a column fit. If wins and losses are swapped, the tie shows it. */
  private drawByResults(column: Cell[]): Move | undefined {
    const said = column.map((cell) => this.said(cell));
    const fitting = (draw: Move) =>
      MOVES.filter((move) => said[move] === compareOutcome(draw, move));
    const [tied, ...moreTied] = MOVES.filter((move) => said[move] === TIE);
    const best = MOVES.find((draw) => fitting(draw).length > 1);
    return best ?? (moreTied.length === 0 ? tied : undefined);
  }

  private signsOf(player: Move, computer: Move): string[] {
    const clausesIn = ({ clauses }: Cell) => clauses.map(withoutNumbers);
    const row = this.row(player).filter(({ turn }) => !isBroken(turn));
    const own = row.filter((cell) => cell.computer === computer).map(clausesIn);
    const others = row.filter((cell) => cell.computer !== computer).flatMap(clausesIn);
    return sharedBy(own).filter((clause) => !others.includes(clause));
  }
}
