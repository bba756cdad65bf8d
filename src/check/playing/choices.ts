// Finds a scenario's question, and its answer, in a program that has words and keys of its own.

import { tidy } from "../../core/answers.ts";
import { menuIn, optionsIn } from "../reading/offers.ts";
import { tokensOf } from "../reading/text.ts";
import { areAlike, replyAt, type Turn } from "../reading/turn.ts";
import type { Game } from "./find-game.ts";
import { NONSENSE, type Player } from "./player.ts";

/** The question at this turn, or the one after it if that names more of the wanted options. */
export async function likestQuestion(game: Game, turn: Turn, wanted: string): Promise<Turn> {
  const { questions, player } = game;
  const isAsking = async (at: Turn) => (await questions.stateAt(at)) === "asking";
  if (!player.isSeeded || !(await isAsking(turn))) return turn;
  const onward = await questions.answerFor(turn, "again");
  const next = onward === undefined ? turn : await player.try(turn, onward);
  const names = optionsIn(wanted, player.language).flatMap((key) => nameOf(key, wanted) ?? []);
  const likeness = (at: Turn) =>
    names.filter((name) => tokensOf(replyAt(at)).includes(name)).length;
  return (await isAsking(next)) && likeness(next) > likeness(turn) ? next : turn;
}

/** What to type at this turn for a scenario's answer to its own question. */
export async function answerAt(player: Player, turn: Turn, typed: string, question: string) {
  const name = nameOf(typed, question);
  const text = replyAt(turn);
  const own = optionsIn(text, player.language);
  const place = optionsIn(question, player.language).map(tidy).indexOf(tidy(typed));
  const key =
    [...menuIn(text)].find(([, words]) => name && words.includes(name))?.[0] ??
    (own.map(tidy).includes(tidy(typed)) ? typed : undefined) ??
    own.find((option) => name?.startsWith(tidy(option))) ??
    own[place];
  if (!name || !tokensOf(text).includes(name) || !player.isSeeded) return key;
  // A program may number its options, and yet take only their names.
  const isIgnored = async (answer: string) =>
    areAlike(await player.try(turn, answer), await player.try(turn, NONSENSE), [answer, NONSENSE]);
  return key === undefined || ((await isIgnored(key)) && !(await isIgnored(name))) ? name : key;
}

/** The word for an option, such as "easy" for the 1 of "1. Easy (10 guesses)". */
function nameOf(key: string, question: string): string | undefined {
  const [name] = menuIn(question).get(key) ?? tokensOf(key);
  return name && /\p{L}{2}/u.test(name) ? name : undefined;
}
