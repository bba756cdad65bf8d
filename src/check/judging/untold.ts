// What a program should tell the player, and does not: results, hints or a win.

import { without } from "../../core/lists.ts";
import type { Move } from "../../core/move.ts";
import type { Random } from "../../core/random.ts";
import type { GuessGame } from "../playing/guess-game.ts";
import type { MoveGame } from "../playing/move-game.ts";
import { NONSENSE } from "../playing/player.ts";
import { clausesAt, isPraise } from "../reading/hints.ts";
import type { Cell, Table } from "../reading/table.ts";
import { areAlike, isBroken, questionAt, replyAt } from "../reading/turn.ts";
import { isResult } from "../reading/votes.ts";
import { type Finding, finding } from "./finding.ts";
import { isInRange } from "./guesses.ts";
import { oneResultForAll } from "./rounds.ts";

const RUNS = 8;

export async function untoldResults(game: MoveGame, random: Random): Promise<Finding | undefined> {
  const { table, first } = game;
  const cell = table.row(game.playable[0] as Move).find((each) => !isTie(each));
  if (!cell || !showsOnlyMovesAndCounts(table) || oneResultForAll(game)) return undefined;
  const { turn } = cell;
  // After another question, the result may still be to come.
  if (turn.stop !== "exited" && questionAt(turn) !== questionAt(first)) return undefined;
  const typed = game.keyFor(cell.player);
  const refusal = await game.player.try(first, NONSENSE);
  const isTaken = game.keys.isOffered && !areAlike(turn, refusal, [typed, NONSENSE]);
  const isRound = table.varies(cell.player) || isTaken || (await endsInManyWays(game, random));
  return isRound ? finding("results-untold", { typed }, turn) : undefined;
}

function isTie({ player, computer }: Cell): boolean {
  return player === computer;
}

/** Wins and losses get the same words, and none that could name a winner, as "rock beats paper" does. */
function showsOnlyMovesAndCounts(table: Table): boolean {
  const { cells, language } = table;
  const formsOf = ({ turn }: Cell) => clausesAt(turn).map((each) => language.withoutMoves(each));
  const decided = cells.filter((cell) => !isTie(cell));
  if (new Set(decided.map((cell) => `${formsOf(cell)}`)).size > 1) return false;
  const [cell] = decided as [Cell];
  const tie = cells.find(isTie) ?? cell;
  const isCount = (form: string) => /^[^@]*\d[^@]*$/.test(form) && !isResult(form, language);
  const isVoteOfCount = ({ clause }: { clause: string }) => /\d/.test(clause);
  return (
    without(formsOf(cell), formsOf(tie)).every(isCount) && table.votes(cell).every(isVoteOfCount)
  );
}

/** Shows that keys which get no reply do play rounds, and are not refused in silence. */
async function endsInManyWays(game: MoveGame, random: Random): Promise<boolean> {
  const endings = new Set<string>();
  for (let count = 0; count < RUNS; count++) {
    const last = (await game.run(random)).find(({ goesOn }) => !goesOn);
    if (last && !isBroken(last.turn)) endings.add(replyAt(last.turn));
  }
  return endings.size > 1;
}

/** A low guess and a high one that get the very same reply. */
export async function untoldHints(game: GuessGame): Promise<Finding | undefined> {
  const { player, swept } = game;
  const inside = swept.find(
    ({ secret }) => isInRange(secret - 1, game) && isInRange(secret + 1, game),
  );
  if (!inside) return undefined;
  const { start, secret } = inside;
  const low = await player.try(start, secret - 1);
  const high = await player.try(start, secret + 1);
  const isSame = areAlike(low, high, [`${secret - 1}`, `${secret + 1}`]);
  const turn = await player.try(low, secret + 1);
  return isSame && !isBroken(turn) ? finding("no-hints", { secret }, turn) : undefined;
}

/** A right first guess that ends in silence, where the assignment tells a win, or a later guess is told one. */
export async function untoldWin(game: GuessGame, isDue: boolean): Promise<Finding | undefined> {
  const { hints, player, swept } = game;
  const wins = hints.examples.filter(({ side }) => side === "correct");
  const isSilent = wins.every(({ turn }) => turn.stop === "exited" && replyAt(turn).trim() === "");
  const inside = swept.find(({ secret }) => isInRange(secret + 1, game));
  if (!isSilent || !inside || !game.hasSecrets) return undefined;
  const { start, secret } = inside;
  const later = await player.try(await player.try(start, secret + 1), secret);
  if (!isDue && !isPraise(clausesAt(later), hints.language)) return undefined;
  return finding("win-untold", { guess: secret }, await player.try(start, secret));
}
