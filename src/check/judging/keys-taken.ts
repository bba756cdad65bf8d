// The part of the check `input` that needs no scenario: whether valid moves and guesses are taken.

import { tidy } from "../../core/answers.ts";
import { MOVES, type Move } from "../../core/move.ts";
import { MAX_SEED, type Random } from "../../core/random.ts";
import type { Assignment } from "../assignment/assignment.ts";
import type { GuessGame } from "../playing/guess-game.ts";
import type { MoveGame } from "../playing/move-game.ts";
import { swapCase } from "../playing/perform.ts";
import { moveWordsIn } from "../reading/offers.ts";
import { promptOf } from "../reading/text.ts";
import { areAlike, isBroken, replyAt } from "../reading/turn.ts";
import { finding } from "./finding.ts";
import { type Level, refusedEnds } from "./range-ends.ts";

const TRIALS = 3;

/** Each key, at the first prompt and at the one after bad input. */
export async function keyFault(game: MoveGame, assignment: Assignment, random: Random) {
  if (!game.keys.isNamed) return undefined;
  if (!assignment.hasExactKeys)
    return assignment.movesHaveEitherCase ? ownKeyFault(game, random) : undefined;
  const bad = assignment.scenarios
    .flatMap(({ steps }) => steps)
    .find(({ action }) => action === "bad");
  for (const move of MOVES) {
    const key = `${assignment.settings.keys?.[move]}`;
    const taken = game.keys.keys.map(tidy).indexOf(tidy(key)) as Move | -1;
    if (taken !== -1 && taken !== move)
      return finding(
        "key-swapped",
        { typed: key, due: move, taken },
        game.table.row(taken)[0]?.turn,
      );
    for (const typed of new Set([key, assignment.takesEitherCase ? swapCase(key) : key])) {
      for (const before of new Set([undefined, bad?.typed])) {
        const turn = await refusal(game, random, move, typed, before);
        if (turn) return finding("key-refused", { typed }, turn);
      }
    }
  }
  return undefined;
}

/** A student's own keys must be taken as their prompt spells them, such as "Rock". */
async function ownKeyFault(game: MoveGame, random: Random) {
  const spelled = moveWordsIn(promptOf(game.first.output), game.table.language) ?? [];
  for (const move of game.playable) {
    const typed = spelled[move];
    if (typed === undefined || tidy(typed) !== tidy(game.keyFor(move))) continue;
    const turn = await refusal(game, random, move, typed, undefined);
    if (turn) return finding("key-differs", { typed, own: game.keyFor(move) }, turn);
  }
  return undefined;
}

/** A key is taken if it gets the round that the program's own key for that move gets. */
async function refusal(
  game: MoveGame,
  random: Random,
  move: Move,
  typed: string,
  bad: string | undefined,
) {
  const { player, table, path, questions } = game;
  const own = game.keyFor(move);
  if (!game.playable.includes(move))
    return table.row(move).find(({ turn }) => !isBroken(turn))?.turn;
  for (let count = 0; count < (player.isSeeded ? TRIALS : 1); count++) {
    const start = await player.start(random.nextInt(MAX_SEED), path);
    const at = bad === undefined ? start : await player.try(start, bad);
    if ((await questions.stateAt(at)) !== "playing") return undefined;
    const turn = await player.try(at, typed);
    const isTaken = player.isSeeded
      ? areAlike(turn, await player.try(at, own), [typed, own])
      : table.read(move, replyAt(turn)) !== undefined;
    if (!isTaken && turn.stop !== "out-of-time") return turn;
  }
  return undefined;
}

/** The ends of the range are valid guesses too. */
export async function endFault(game: GuessGame, levels: Level[], random: Random) {
  for (const level of levels) {
    const [refusal] = await refusedEnds(game, level, random);
    if (refusal) return finding("key-refused", { typed: `${refusal.end}` }, refusal.turn);
  }
  return undefined;
}
