// Whether a prompt asks for a move, and which keys play it best.

import { MOVES, type Move } from "../../core/move.ts";
import { hasEveryPair, isWholeSquare } from "../reading/square.ts";
import { Table } from "../reading/table.ts";
import { isBroken, printedSince, questionAt, type Turn } from "../reading/turn.ts";
import { KeySearch } from "./keys.ts";
import { MoveGame, TABLE_DRAWS } from "./move-game.ts";
import type { Player } from "./player.ts";

/** For keys that are offered, and do not seem to be taken. */
const FEW_DRAWS = 8;
const UNSEEDED_TABLE_DRAWS = 18;

export async function moveGameAt(
  player: Player,
  first: Turn,
  path: string[],
  seeds: number[],
  assigned: string[][],
): Promise<MoveGame | undefined> {
  const search = new KeySearch(player, first, path, seeds);
  let best: MoveGame | undefined;
  for await (const set of search.keySets(assigned)) {
    const isWorthTable = set.taken > 1 || (set.isOffered && !best);
    if (!isWorthTable || set.taken < (best?.keys.taken ?? 0)) continue;
    const moves = await search.movesOf(set.keys);
    const keys = MOVES.map((move) => set.keys[moves?.indexOf(move) ?? move] as string);
    let table = await tableOf(player, search, keys, set.taken > 1 ? TABLE_DRAWS : FEW_DRAWS);
    if (set.taken > 0 && !player.isSeeded)
      table = await withEveryPair(table, player, path, keys, seeds);
    const game = new MoveGame(player, path, first, { ...set, keys, isNamed: !!moves }, table);
    // Other keys cannot do better than a reply of its own for each key and draw.
    const isFull = set.taken === 3 && table.cells.every(({ turn }) => !isBroken(turn));
    if (isWholeSquare(table) || (isFull && !player.isSeeded)) return game;
    if (leadsElsewhere(table, await search.refusalFor(keys))) continue;
    if (!best || worth(game) > worth(best)) best = game;
  }
  return best;
}

/** Without seeds, a pair of moves can be missed by chance, or as many starts met one second's draw. */
async function withEveryPair(
  first: Table,
  player: Player,
  path: string[],
  keys: string[],
  seeds: number[],
): Promise<Table> {
  let table = first;
  for (const seed of seeds) {
    if (hasEveryPair(table) || player.replayer.isSpent) break;
    await player.nextSecond();
    const column: Turn[] = [];
    for (const key of keys) column.push(await player.start(seed, [...path, key]));
    if (isReached(column)) table = new Table([...table.columns, column], table.language, false);
  }
  return table;
}

function isReached(column: Turn[]): boolean {
  return column.every(({ stop }) => stop !== "out-of-time");
}

/** A key that plays no round, is not refused, and asks something new is a menu's choice. */
function leadsElsewhere(table: Table, refusal: Turn | undefined): boolean {
  const repliesTo = (move: Move) => table.row(move).map(({ turn }) => turn);
  const rounds = MOVES.filter((move) => table.varies(move)).flatMap(repliesTo);
  const usual = [...rounds, refusal ?? []].flat().map(questionAt);
  const isNew = (turn: Turn) => turn.stop === "waiting" && !usual.includes(questionAt(turn));
  return rounds.length > 0 && MOVES.flatMap(repliesTo).some(isNew);
}

function worth({ keys, table, hasTwinKeys }: MoveGame): number {
  const results = table.cells.map((cell) => `${cell.player} ${table.said(cell)}`);
  const known = new Set(results.filter((result) => !result.endsWith("undefined")));
  return 100 * keys.taken + 10 * Number(keys.isNamed && !hasTwinKeys) + known.size;
}

async function tableOf(player: Player, search: KeySearch, keys: string[], draws: number) {
  const count = player.isSeeded ? draws : Math.min(draws, UNSEEDED_TABLE_DRAWS);
  const rows: Turn[][] = [];
  for (const key of keys) rows.push(await search.row(key, count));
  const columns = (rows[0] ?? []).map((_, i) => rows.map((row) => row[i] as Turn));
  const reached = columns.filter(isReached);
  const texts = new Set(reached.flat().map((turn) => printedSince(undefined, turn)));
  const language = player.vocabulary.languageOf([...texts].slice(0, 12).join("\n"));
  return new Table(reached, language, player.isSeeded);
}
