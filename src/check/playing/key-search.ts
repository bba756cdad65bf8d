// Finds the keys for the three moves, by trying those that the prompt offers and the usual ones.

import { MOVE_NAMES, type Move } from "../../core/move.ts";
import { keysOffered, namesSpelt } from "../reading/english/keys.ts";
import { readRuns } from "../reading/reader.ts";
import {
  groupBy,
  isHeeded,
  isPlay,
  isWhole,
  moveTyped,
  type ReadTurn,
  type Run,
  type Turn,
  truthOf,
} from "../reading/turn.ts";
import { ORDERS } from "../reading/ways.ts";
import type { Conversation } from "./conversation.ts";
import type { Search } from "./scout.ts";
import { playingRounds } from "./tactics.ts";

interface Tried {
  keys: string[];
  runs: Run[];
  merit: number;
}

const INITIALS = [..."rps"];
const USUAL = [
  INITIALS,
  [...MOVE_NAMES],
  ["rock", "paper", "scissor"],
  ["stone", "paper", "scissor"],
  ["stone", "paper", "scissors"],
];
const DIGITS = [[..."123"], [..."012"]];
/** The merit of one key that wins, loses and ties. Three keys that all only lose have as much. */
const ONE_KEY = 12;
/** Rounds for a set of keys: before it can be dropped, and at most. */
const SAMPLE = { first: 9, most: 90 };

export async function findKeys({ screen }: Turn, conversation: Conversation): Promise<Search> {
  const offered = keysOffered(screen);
  const names = namesSpelt(screen);
  const lowerNames = names.map((name) => name.toLowerCase());
  const { assignment } = conversation.lexicon;
  const likely = [...offered, ...(assignment ? [assignment.keys] : []), lowerNames, ...USUAL];
  let best = await bestOf(likely.flatMap(inEachCase), conversation);
  if (best.merit < 2 * ONE_KEY) best = await bestOf(DIGITS, conversation, best);
  best = await shortened(best, conversation);

  const isBest = (keys: string[]) => `${keys}`.toLowerCase() === `${best.keys}`.toLowerCase();
  const isNamed = isBest(names) && names.every((name) => screen.includes(name));
  const isStated = isNamed || offered.some(isBest);
  const { runs, merit } = best;
  if (merit < (isStated ? ONE_KEY / 2 : ONE_KEY)) return { controls: undefined, runs };
  const isInOrder = !/\d/.test(`${best.keys}`) || (isStated && offered.every(isBest));
  const keys = isInOrder ? best.keys : reordered(best);
  return { controls: { game: "moves", keys, isStated }, runs };
}

function inEachCase(keys: string[]): string[][] {
  const lower = keys.map((key) => key.toLowerCase());
  const capitalised = lower.map((key) => key.charAt(0).toUpperCase() + key.slice(1));
  return [keys, lower, capitalised, keys.map((key) => key.toUpperCase())];
}

async function bestOf(candidates: string[][], conversation: Conversation, best?: Tried) {
  for (const keys of new Map(candidates.map((each) => [`${each}`, each])).values()) {
    if (best && (best.merit === 3 * ONE_KEY || conversation.isSpent)) break;
    const tried = await tryKeys(keys, conversation);
    if (!best || tried.merit > best.merit) best = tried;
  }
  return best as Tried;
}

/** A program that reads one letter takes a word for several answers, and says far more to it. */
async function shortened(words: Tried, conversation: Conversation): Promise<Tried> {
  if (words.keys.some(({ length }) => length < 3) || words.merit === 0) return words;
  const initials = await bestOf(inEachCase(INITIALS), conversation);
  const isBetter = initials.merit >= words.merit && lengthOf(words) > 1.5 * lengthOf(initials);
  return isBetter ? initials : words;
}

/** The mean length of a reply. */
function lengthOf({ runs }: Tried): number {
  const replies = runs.flat().filter(isPlay);
  return replies.reduce((sum, { screen }) => sum + screen.length, 0) / replies.length;
}

async function tryKeys(keys: string[], conversation: Conversation): Promise<Tried> {
  const tried: Tried = { keys, runs: [], merit: 0 };
  let played = 0;
  const nextMove = () => (played++ % 3) as Move;
  for (let wanted = SAMPLE.first; wanted <= SAMPLE.most; wanted += SAMPLE.first) {
    while (played < wanted && !conversation.isSpent) {
      const tactic = playingRounds(keys, nextMove, () => played < wanted, "leave");
      const run = await conversation.play(tactic);
      tried.runs.push(run);
      if (!run[1] || run[1].stop === "hung" || run[1].stop === "flooded") return tried;
    }
    tried.merit = meritOf(readRuns(tried.runs).plain.flat());
    if (tried.merit === 0 || tried.merit === 3 * ONE_KEY) break;
    if (tried.merit <= ONE_KEY && wanted > SAMPLE.first) break;
  }
  return tried;
}

/** A key that is taken brings every result, and one that is not brings one reply or none. */
function meritOf(turns: ReadTurn[]): number {
  const played = turns.filter((turn) => isPlay(turn) && isWhole(turn) && isHeeded(turn));
  const merits = [...groupBy(played, ({ answer }) => answer.text).values()].map((replies) => {
    const outcomes = new Set(replies.flatMap(({ said }) => said.claims[0]?.outcome ?? []));
    const moves = new Set(replies.flatMap(({ said }) => said.computer ?? []));
    return 3 * outcomes.size + Math.max(moves.size, outcomes.size);
  });
  return merits.reduce((sum, merit) => sum + merit, 0);
}

/** Digits mean whatever the program takes them for: by its echo, and else by its results. */
function reordered({ keys, runs }: Tried): string[] {
  const orders = ORDERS.map((order) => order.map((move) => `${keys[move]}`));
  const slips = orders.map((order) => slipsIn(runs.map((run) => meaning(order, run))));
  return orders[slips.indexOf(Math.min(...slips))] as string[];
}

/** The run as it would be, if these were the keys for rock, paper and scissors. */
function meaning(keys: string[], run: Run): Run {
  return run.map((turn) => {
    const { kind, text } = turn.answer;
    const move = keys.indexOf(text) as Move;
    return kind === "move" ? { ...turn, answer: { kind, text, move } } : turn;
  });
}

function slipsIn(runs: Run[]): number {
  const rounds = readRuns(runs).plain.flat().filter(isPlay);
  const isMisjudged = (turn: ReadTurn) => (truthOf(turn) ?? "") !== turn.said.claims[0]?.outcome;
  const isMisnamed = (turn: ReadTurn) => (turn.said.player ?? moveTyped(turn)) !== moveTyped(turn);
  return rounds.filter(isMisjudged).length + 2 * rounds.filter(isMisnamed).length;
}
