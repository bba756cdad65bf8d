// Finds a scenario's question, and its answer, in a program that has words and keys of its own.

import { tidy } from "../../core/answers.ts";
import { loneKeysIn, menuIn, optionsIn } from "../reading/offers.ts";
import { linesOf, numbersIn, tokensOf } from "../reading/text.ts";
import { areAlike, replyAt, type Turn, turnsSince } from "../reading/turn.ts";
import type { Language } from "../reading/vocabulary.ts";
import type { Game } from "./find-game.ts";
import { NONSENSE, type Player } from "./player.ts";

/** Of the questions from this turn to the game, the last that names most of the wanted options. */
export async function likestQuestion(game: Game, from: Turn, wanted: string, typed: string) {
  const { questions, player } = game;
  if (!player.isSeeded) return from;
  const onward = turnsSince(from, await questions.pursue(from, "again"));
  const way = onward.flatMap(({ previous, continuesReply }) => (!continuesReply && previous) || []);
  const names = namesIn(wanted, player.language);
  const likeness = (at: Turn) =>
    names.filter((name) => tokensOf(replyAt(at)).includes(name)).length;
  const most = Math.max(1, ...way.map(likeness));
  const named = way.findLast((turn) => likeness(turn) === most);
  if (named || !/^\d+$/.test(typed)) return named ?? from;
  // A number is not for a question that takes any text, such as "Who is playing?".
  for (const turn of way) if (!(await isIgnored(player, turn, typed))) return turn;
  return from;
}

async function isIgnored(player: Player, turn: Turn, answer: string): Promise<boolean> {
  const [reply, toNonsense] = [await player.try(turn, answer), await player.try(turn, NONSENSE)];
  return areAlike(reply, toNonsense, [answer, NONSENSE]);
}

/** What to type at this turn for a scenario's answer to its own question. */
export async function answerAt(player: Player, turn: Turn, typed: string, question: string) {
  const name = nameOf(typed, question);
  const text = replyAt(turn);
  const key = keyIn(text, typed, question, player.language);
  if (!name || !tokensOf(text).includes(name) || !player.isSeeded) return key;
  // A program may number its options, and yet take only their names.
  if (key === undefined) return name;
  return (await isIgnored(player, turn, key)) && !(await isIgnored(player, turn, name))
    ? name
    : key;
}

/** The key that a text offers for an option: by its name, its numbers, its key, its initial, or else its place. */
function keyIn(text: string, typed: string, question: string, language: Language) {
  const name = nameOf(typed, question);
  const own = optionsIn(text, language);
  const wanted = optionsIn(question, language).map(tidy);
  // Places agree only if both lists are whole. "Fácil o difícil (f/d)" has each option twice.
  const list = [own, own.filter((key) => key.length === 1)].find(
    ({ length }) => length === wanted.length,
  );
  const byPlace = list?.[wanted.indexOf(tidy(typed))];
  const isNamed = tokensOf(text).some((word) => word === name);
  const countsFromZero = own[0] === "0" && /^\d$/.test(typed);
  const offersSome = (line: string) =>
    tokensOf(line).some((word) => word === name || own.includes(word));
  const ifAmong = (keys: string[]) => (keys.map(tidy).includes(tidy(typed)) ? typed : undefined);
  return (
    (name && keyNamed(name, text, namesIn(question, language))) ??
    (isNamed ? undefined : keyWithNumbers(menuIn(question).get(typed) ?? [], text)) ??
    (countsFromZero ? byPlace : undefined) ??
    ifAmong(own) ??
    own.find((option) => name?.startsWith(tidy(option))) ??
    ifAmong(linesOf(text).filter(offersSome).flatMap(loneKeysIn)) ??
    byPlace
  );
}

/** From the last line about that option alone, since a numbered list of rules may come before. */
function keyNamed(name: string, text: string, names: string[]): string | undefined {
  const isAbout = (words: string[]) =>
    words.includes(name) && names.every((each) => each === name || !words.includes(each));
  const line = linesOf(text).map(tokensOf).findLast(isAbout) ?? [];
  return [...menuIn(text)].find(([, words]) => `${words}` === `${line.slice(1)}`)?.[0];
}

/** "Easy (10 chances)" is "Fácil (10 intentos)", wherever a menu puts it. */
function keyWithNumbers(wanted: string[], text: string): string | undefined {
  const numbersOf = (words: string[]) => `${numbersIn(words.join(" "))}`;
  const alike = [...menuIn(text)].filter(([, words]) => numbersOf(words) === numbersOf(wanted));
  return numbersOf(wanted) !== "" && alike.length === 1 ? alike[0]?.[0] : undefined;
}

function namesIn(question: string, language: Language): string[] {
  return optionsIn(question, language).flatMap((key) => nameOf(key, question) ?? []);
}

/** Whether a program has a use of its own for what a scenario calls bad input, as in "0 to quit". */
export function isOwnKey(game: Game, turn: Turn, typed: string): boolean {
  const { language } = game.player;
  const text = replyAt(turn);
  const quits = linesOf(text).filter((line) => language.has(line, "quit"));
  const moves = game.kind === "moves" ? game.keys.keys : [];
  const keys = [...optionsIn(text, language), ...quits.flatMap(loneKeysIn), ...moves];
  return keys.map(tidy).includes(tidy(typed));
}

/** The word for an option, such as "easy" for the 1 of "1. Easy (10 guesses)". */
function nameOf(key: string, question: string): string | undefined {
  const [name] = menuIn(question).get(key) ?? tokensOf(key);
  return name && /\p{L}{2}/u.test(name) ? name : undefined;
}
