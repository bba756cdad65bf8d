// The record of a run, which is all that reading and judging ever see of a program.

import { memoized } from "../../core/memoized.ts";
import type { Reply } from "../running/run.ts";
import { linesOf, promptOf, tokensOf, withoutNumbers } from "./text.ts";

/** One answer and its reply. With those before it, it is a whole run. */
export interface Turn extends Reply {
  seed: number;
  /** Both are undefined for what a program prints when it starts. */
  typed: string | undefined;
  previous: Turn | undefined;
  /** It only passed a pause or gave a name, so its output goes on with the reply before. */
  continuesReply: boolean;
}

export function runUpTo(last: Turn): Turn[] {
  const turns: Turn[] = [];
  for (let turn: Turn | undefined = last; turn; turn = turn.previous) turns.push(turn);
  return turns.reverse();
}

export function answersUpTo(last: Turn, onlyChoices = false): string[] {
  const turns = runUpTo(last).filter(({ continuesReply }) => !(onlyChoices && continuesReply));
  return turns.flatMap(({ typed }) => typed ?? []);
}

/** All that was printed since the last answer that mattered. */
export function replyAt(turn: Turn): string {
  const { previous, continuesReply, output } = turn;
  return previous && continuesReply ? `${replyAt(previous)}\n${output}` : output;
}

/** The same for two turns that ask the same thing, whatever numbers they show. */
export function questionAt({ output }: Turn): string {
  return questionIn(output);
}

const questionIn = memoized((output) => tokensOf(withoutNumbers(promptOf(output))).join(" "));

/** With the line before, for a program that ends different questions with the same words. */
export function longQuestionAt({ output }: Turn): string {
  const lines = linesOf(output).filter((line) => /\p{L}/u.test(line));
  return lines.slice(-2).map(questionIn).join("\n");
}

/** The same for two replies that differ only in their case, or in an echo of these answers. */
export function withoutEchoes(turn: Turn, answers: string[]): string {
  const echoes = answers.flatMap(tokensOf);
  const tokens = tokensOf(replyAt(turn)).filter((token) => !echoes.includes(token));
  return [...tokens, turn.stop].join(" ");
}

export function areAlike(one: Turn, other: Turn, answers: string[]): boolean {
  return withoutEchoes(one, answers) === withoutEchoes(other, answers);
}

/** The turns after an earlier one, or since the start. */
export function turnsSince(earlier: Turn | undefined, last: Turn): Turn[] {
  return runUpTo(last).slice(earlier ? runUpTo(earlier).length : 0);
}

export function printedSince(earlier: Turn | undefined, last: Turn): string {
  const outputs = turnsSince(earlier, last).map(({ output }) => output);
  return outputs.join("\n");
}

export function isLooping({ stop }: Reply): boolean {
  return stop === "hung" || stop === "flooded";
}

/** Whether it crashed, hung or flooded. */
export function isBroken({ stop }: Reply): boolean {
  return ["crashed", "too-deep", "out-of-memory", "hung", "flooded"].includes(stop);
}
