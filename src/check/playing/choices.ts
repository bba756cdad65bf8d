// Finds a scenario's question, and its answer, in a program that has words and keys of its own.

import { tidy } from "../../core/answers.ts";
import { optionsIn } from "../reading/offers.ts";
import { linesOf, tokensOf } from "../reading/text.ts";
import { replyAt, type Turn } from "../reading/turn.ts";
import type { Game } from "./find-game.ts";

/** The question at this turn, or the one after it if that has more words of the wanted options. */
export async function likestQuestion(game: Game, turn: Turn, wanted: string): Promise<Turn> {
  const { questions, player } = game;
  const isAsking = async (at: Turn) => (await questions.stateAt(at)) === "asking";
  if (!player.isSeeded || !(await isAsking(turn))) return turn;
  const onward = await questions.answerFor(turn, "again");
  const next = onward === undefined ? turn : await player.try(turn, onward);
  const options = optionsIn(wanted, player.language).flatMap(tokensOf);
  const words = linesOf(wanted)
    .map(tokensOf)
    .filter((line) => line.some((word) => options.includes(word)))
    .flat()
    .filter((word) => /\D/.test(word));
  const likeness = (at: Turn) =>
    new Set(tokensOf(replyAt(at)).filter((word) => words.includes(word))).size;
  return (await isAsking(next)) && likeness(next) > likeness(turn) ? next : turn;
}

/** The program's option with the same word, or its initial, or the same place in the list. */
export function optionFor(typed: string, own: string[], assigned: string[]): string | undefined {
  if (own.map(tidy).includes(tidy(typed))) return typed;
  const initial = own.find((option) => /\D/.test(option) && tidy(typed).startsWith(tidy(option)));
  return initial ?? own[assigned.map(tidy).indexOf(tidy(typed))];
}
