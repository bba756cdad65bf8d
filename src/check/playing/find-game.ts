// Finds the way from a program's start to its game, and which game that is.

import { MOVES, TIE } from "../../core/move.ts";
import { MAX_SEED, type Random } from "../../core/random.ts";
import type { Range } from "../../games/guess.ts";
import {
  menuIn,
  movesListed,
  moveWordsIn,
  optionsIn,
  rangesIn,
  yesAndNoIn,
} from "../reading/offers.ts";
import { promptOf } from "../reading/text.ts";
import {
  areAlike,
  isBroken,
  longQuestionAt,
  printedSince,
  questionAt,
  replyAt,
  runUpTo,
  type Turn,
} from "../reading/turn.ts";
import { guessGameAt } from "./find-guess-game.ts";
import { moveGameAt } from "./find-move-game.ts";
import type { GuessGame } from "./guess-game.ts";
import { KeySearch } from "./keys.ts";
import { type MoveGame, TABLE_DRAWS } from "./move-game.ts";
import { NONSENSE, type Player } from "./player.ts";
import { isWorthTrying, waysOn } from "./questions.ts";

const MAX_PROMPTS = 12;
const MAX_QUESTIONS = 6;

export type Game = MoveGame | GuessGame;

/** What an assignment leads us to expect. It is tried first, and nothing rests on it. */
export interface Expected {
  kind?: Game["kind"];
  keys?: string[] | undefined;
  range?: Range | undefined;
  answers?: string[];
}

interface Found {
  opening: Turn;
  game: Game | undefined;
}

export async function findGame(
  player: Player,
  random: Random,
  expected: Expected = {},
): Promise<Found> {
  const seeds = Array.from({ length: TABLE_DRAWS }, () => random.nextInt(MAX_SEED));
  const seen = new Set<string>();
  let doubtful: Game | undefined;

  async function search(turn: Turn, path: string[]): Promise<Game | undefined> {
    if (turn.stop !== "waiting") return undefined;
    if (seen.size >= MAX_PROMPTS || path.length > MAX_QUESTIONS) return undefined;
    const id = await identify(turn, player, path, seeds);
    if (seen.has(id)) return undefined;
    seen.add(id);
    const isYesOrNo = yesAndNoIn(promptOf(turn.output), player.language);
    const game = isYesOrNo ? undefined : await gameAt(player, turn, path, seeds, expected);
    if (game && isSure(game)) return game;
    const mayBeGame = game && !(await wantsNumber(game));
    if (mayBeGame && rank(game) > (doubtful ? rank(doubtful) : -1)) doubtful = game;
    if (game?.isCertain && game.kind === "moves" && !game.keys.isNamed) return undefined;
    const replies: Turn[] = [];
    for await (const [answer, reply] of answersTo(turn, path, player, expected.answers ?? [])) {
      replies.push(reply);
      const found = await search(reply, [...path, answer]);
      if (found) return found;
    }
    if (!game && path.length === 0) await noteCommonEnd(player, turn, replies);
    return undefined;
  }
  const opening = await player.start(seeds[0] as number);
  const game = (await search(opening, [])) ?? doubtful;
  if (game && !expected.answers && isWorthOneRound(game))
    return findGame(player, random, { ...expected, answers: ["1"] });
  const opensAlike = game?.kind === "moves" && !game.isCertain && player.isSeeded;
  return { opening, game: opensAlike ? await game.withLaterRounds() : game };
}

/** Where only a whole game gets a result, and we chose its length, a game of one round shows it. */
function isWorthOneRound(game: Game): boolean {
  if (game.kind !== "moves" || !game.isCertain) return false;
  const { table, path } = game;
  const isTold = table.cells.some((cell) => (table.said(cell) ?? TIE) !== TIE);
  return !isTold && path.some((answer) => Number(answer) > 1);
}

/** A line such as "Your choice:" may end a menu and the game's own prompt alike. */
async function identify(turn: Turn, player: Player, path: string[], seeds: number[]) {
  const { language } = player;
  const hasOptions = optionsIn(promptOf(turn.output), language).length > 1;
  // An answer that left one number to guess must not hide those that leave more.
  const hasRange = rangesIn(turn.output, language).length > 0;
  const question = `${hasOptions ? questionAt(turn) : longQuestionAt(turn)} ${hasRange}`;
  const [key] = moveWordsIn(turn.output, language) ? optionsIn(turn.output, language) : [];
  if (key === undefined || !player.isSeeded) return question;
  // A mode for two people asks for a move in the same words, but nothing is drawn for its reply.
  const isDrawn = await new KeySearch(player, turn, path, seeds).varies(key);
  return isDrawn ? `${question} drawn` : question;
}

/**
 * Answers to a question, with their replies. Those that are treated as nonsense is come last, since
 * a program may let them through and crash on them later. So do two words, as it may keep the second
 * for its next question.
 */
async function* answersTo(turn: Turn, path: string[], player: Player, expected: string[]) {
  const replyTo = (answer: string) => player.start(turn.seed, [...path, answer]);
  const nonsense = await replyTo(NONSENSE);
  const replies: Turn[] = [];
  const offered = [...expected, ...optionsIn(replyAt(turn), player.language)];
  const ignored: [string, Turn][] = [];
  for (const answer of new Set([...expected, ...waysOn(turn, player.language)])) {
    if (!isWorthTrying(answer, replies)) continue;
    const reply = await replyTo(answer);
    replies.push(reply);
    const isLikeNonsense = player.isSeeded && areAlike(reply, nonsense, [answer, NONSENSE]);
    const isDoubtful = isLikeNonsense || answer.includes(" ");
    if (isDoubtful && !offered.includes(answer)) ignored.push([answer, reply]);
    else yield [answer, reply] as const;
  }
  yield* ignored;
}

/** If every answer that the first question takes ends in one error, no answer is the cause of it. */
async function noteCommonEnd(player: Player, question: Turn, replies: Turn[]): Promise<void> {
  const isAskedAgain = (reply: Turn) =>
    reply.stop === "waiting" && questionAt(reply) === questionAt(question);
  // Where nonsense is not asked again, those that are may be the valid ones, in a game not found.
  const refusal = await player.start(question.seed, [NONSENSE]);
  const [first, ...others] = replies.filter(
    (reply) => !(isAskedAgain(refusal) && isAskedAgain(reply)),
  );
  if (first && others.every(({ stop, log }) => stop === first.stop && log === first.log))
    player.noted(first);
  // Nor is any, if a menu refuses nonsense and breaks down on each of its own keys.
  const menu = menuIn(replyAt(question));
  const chosen = replies.filter(({ typed = "" }) => menu.has(typed));
  if (chosen[0] && chosen.every(isBroken) && refusal.stop === "waiting") player.noted(chosen[0]);
}

/** A menu that speaks of the moves can look like a game, so we look behind any that is not sure. */
function isSure(game: Game): boolean {
  if (game.kind === "guess") return game.isCertain;
  const varies = game.player.isSeeded ? MOVES.every((move) => game.table.varies(move)) : true;
  return game.isCertain && game.keys.isNamed && varies;
}

/** A question such as "How many games?" crashes on each move's name, and takes a number. */
async function wantsNumber(game: Game): Promise<boolean> {
  if (game.kind !== "moves" || !game.table.cells.every(({ turn }) => isBroken(turn))) return false;
  const { player, first, keys } = game;
  if (keys.keys.some((key) => /\d/.test(key))) return false;
  return isBroken(await player.try(first, NONSENSE)) && !isBroken(await player.try(first, "5"));
}

/** Keys that were offered and not taken may belong to a later prompt. */
function rank(game: Game): number {
  return game.kind === "moves" ? Math.max(game.keys.taken - 1, 0) : 0;
}

async function gameAt(
  player: Player,
  turn: Turn,
  path: string[],
  seeds: number[],
  expected: Expected,
) {
  const namesMoves = new Set(player.language.movesIn(printedSince(undefined, turn))).size > 1;
  const { kind = namesMoves ? "moves" : undefined, keys, range } = expected;
  const guessing =
    kind === "moves" ? undefined : await guessGameAt(player, turn, path, seeds, range);
  if (kind === "guess" || (guessing?.isCertain && !isOfThree(guessing))) return guessing;
  const game = await moveGameAt(player, turn, path, seeds, keys ? [keys] : []);
  const isShown = (each: MoveGame) => each.table.cells.some(({ isShown }) => isShown);
  if (game && isSecondPlayer(game)) return undefined;
  if (game && (kind === "moves" || isShown(game))) return game;
  return game && hasThreeDraws(game) ? game : guessing;
}

/** In a mode for two people, the first one's move looks like that of a computer that never varies. */
function isSecondPlayer({ first, keys, player, isCertain }: MoveGame): boolean {
  const { language } = player;
  function wasMove({ typed = "", previous }: Turn): boolean {
    const asked = previous?.output ?? "";
    // A menu under the game's title names the moves too, but not one for each key.
    const item = menuIn(asked).get(typed)?.join(" ");
    const isListed =
      item === undefined
        ? movesListed(asked, keys.keys, language)
        : language.movesIn(item).length === 1;
    return keys.keys.includes(typed) && Boolean(isListed);
  }
  return !isCertain && runUpTo(first).some(wasMove);
}

/** The keys 1, 2 and 3 can look like guesses, where one of them always wins. */
function isOfThree({ swept, hasDirections }: GuessGame): boolean {
  return !hasDirections && swept.every(({ secret }) => secret <= 3);
}

function hasThreeDraws({ keys, table }: MoveGame): boolean {
  const results = new Set(table.cells.flatMap((cell) => table.said(cell) ?? []));
  return keys.taken === 3
    ? table.cells.length === 9 || results.size === 3
    : keys.isNamed && results.size === 3;
}
