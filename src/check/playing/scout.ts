// Finds by play which game a program is, and how it is played. Nothing typed here is held against it.

import { groupBy } from "../../core/groups.ts";
import { DEFAULT_RANGE, type Range } from "../../games/guess.ts";
import { QUALIFIED, rangesIn } from "../reading/english/guesses.ts";
import { OUR_MAX } from "../reading/english/prompts.ts";
import { readRuns } from "../reading/reader.ts";
import { isHeeded, isPlay, type ReadTurn, type Run, type Turn } from "../reading/turn.ts";
import type { Conversation } from "./conversation.ts";
import { findKeys } from "./key-search.ts";
import { bisecting } from "./tactics.ts";

/** How a program is played. It `isStated` if the program says so itself. */
export type Controls = { isStated: boolean } & (
  | { game: "moves"; keys: string[] }
  | { game: "numbers"; range: Range }
);

/** The controls, if any were found, and what was played with them or with the likeliest. */
export interface Search {
  controls: Controls | undefined;
  runs: Run[];
}

/** How many questions in a row may be mistaken for the game's. */
const MAX_CORRECTIONS = 4;
const MAX_GAMES = 9;

export async function scout(conversation: Conversation): Promise<Search> {
  let first: Search | undefined;
  for (let corrections = 0; corrections <= MAX_CORRECTIONS; corrections++) {
    const opening = await conversation.opening();
    if (!opening.prompt) return first ?? { controls: undefined, runs: [[opening]] };
    const search = await searchFrom(opening, conversation);
    if (search.controls || !first) first = search;
    const deaf = search.controls ? deafAt(readRuns(search.runs).plain.flat()) : opening;
    if (!deaf?.prompt || deaf.prompt.isClear) break;
    conversation.prompts.correct(deaf.prompt, isPlay(deaf) ? "again" : "aside");
  }
  return first as Search;
}

async function searchFrom(opening: Turn, conversation: Conversation): Promise<Search> {
  const game = conversation.lexicon.assignment?.game;
  const isGuessing = /guess|number/i.test(opening.screen) && !/paper/i.test(opening.screen);
  const isNumbers = game ? game === "numbers" : isGuessing;
  const [likely, other] = isNumbers ? [findRange, findKeys] : [findKeys, findRange];
  const search = await likely(opening, conversation);
  if (search.controls || game) return search;
  const second = await other(opening, conversation);
  return second.controls ? second : search;
}

/** The turn that ended in a question at which no move was ever heeded, though it was at another. */
function deafAt(turns: ReadTurn[]): Turn | undefined {
  const byPrompt = [
    ...groupBy(turns.filter(isPlay), ({ previous }) => previous?.prompt?.id).values(),
  ];
  const isDeaf = (replies: ReadTurn[]) =>
    !replies.some(isHeeded) && !replies[0]?.previous?.prompt?.isClear;
  return byPrompt.length > 1 ? byPrompt.find(isDeaf)?.[0]?.previous : undefined;
}

async function findRange(opening: Turn, conversation: Conversation): Promise<Search> {
  const { range, isStated } = rangeIn(opening);
  const runs: Run[] = [];
  let hints = new Set<string>();
  while (runs.length < MAX_GAMES && !conversation.isSpent) {
    runs.push(await conversation.play(bisecting(range, [], 2)));
    hints = new Set(
      readRuns(runs)
        .plain.flat()
        .flatMap(({ said }) => said.clue?.hint ?? []),
    );
    if (hints.has("correct") && hints.size > 1) break;
  }
  hints.delete("correct");
  return { controls: hints.size > 0 ? { game: "numbers", range, isStated } : undefined, runs };
}

/** The range that it states after its last aside, or else before. Failing that, the one we gave. */
function rangeIn({ screen, asides }: Turn): { range: Range; isStated: boolean } {
  const stretches = asides.reduce(
    (parts, { line, typed }) => parts.flatMap((part) => part.split(line + typed)),
    [screen],
  );
  const latest = rangesIn(stretches.at(-1) ?? "");
  const ranges = latest.length > 0 ? latest : stretches.flatMap(rangesIn);
  const [widest] = ranges.toSorted((a, b) => b.max - a.max);
  if (widest) {
    const isOnly = ranges.every(({ min, max }) => min === widest.min && max === widest.max);
    return { range: widest, isStated: isOnly && !QUALIFIED.test(screen) };
  }
  const wasAsked = asides.some(({ typed }) => typed.endsWith(`${OUR_MAX}`));
  return { range: wasAsked ? { min: 1, max: OUR_MAX } : DEFAULT_RANGE, isStated: false };
}
