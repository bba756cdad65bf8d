// Finds the keys for the three moves, by trying those that the prompt offers and the usual ones.

import { groupBy } from "../../core/groups.ts";
import { MOVE_NAMES, type Move } from "../../core/move.ts";
import { keysOffered, namesSpelt } from "../reading/english/keys.ts";
import { readRuns } from "../reading/reader.ts";
import {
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
  /** The order in which they best fit rock, paper and scissors, and the slips a round that leaves. */
  meant: string[];
  slips: number;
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
/** As many as one key would make, if it were taken for another move. */
const MANY_SLIPS = 0.3;
/** Rounds for a set of keys: before it can be dropped, and at most. */
const SAMPLE = { first: 9, most: 90 };

export async function findKeys({ screen }: Turn, conversation: Conversation): Promise<Search> {
  const offered = keysOffered(screen);
  const names = namesSpelt(screen);
  const assigned = conversation.lexicon.assignment?.keys ?? [];
  const likely = [...offered, assigned, lowerCase(names), ...USUAL].flatMap(inEachCase);
  const isOffered = (keys: string[]) => offered.some((each) => isSame(each, keys));
  // Keys that it does not offer may all be taken for one move, which shows in wrong results.
  const isSettled = ({ keys, merit, slips }: Tried) =>
    merit === 3 * ONE_KEY && (slips === 0 || isOffered(keys));
  let best = await bestOf(likely, conversation, isSettled);
  if (best.merit < 2 * ONE_KEY || best.slips > MANY_SLIPS) {
    best = await bestOf(DIGITS, conversation, isSettled, best);
  }
  best = await shortened(best, conversation);

  const { keys, runs, merit } = best;
  const isNamed = isSame(names, keys) && names.every((name) => screen.includes(name));
  const isStated = isNamed || isOffered(keys);
  if (merit < (isStated ? ONE_KEY / 2 : ONE_KEY)) return { controls: undefined, runs };
  const isInOrder = isStated && offered.every((each) => isSame(each, keys));
  return { controls: { game: "moves", keys: isInOrder ? keys : best.meant, isStated }, runs };
}

function lowerCase(keys: string[]): string[] {
  return keys.map((key) => key.toLowerCase());
}

function isSame(a: string[], b: string[]): boolean {
  return `${lowerCase(a)}` === `${lowerCase(b)}`;
}

function inEachCase(keys: string[]): string[][] {
  const capitalised = lowerCase(keys).map((key) => key.charAt(0).toUpperCase() + key.slice(1));
  const cases = [keys, lowerCase(keys), capitalised, keys.map((key) => key.toUpperCase())];
  return keys.length > 0 ? cases : [];
}

async function bestOf(
  candidates: string[][],
  conversation: Conversation,
  isSettled: (tried: Tried) => boolean,
  best?: Tried,
): Promise<Tried> {
  for (const keys of new Map(candidates.map((each) => [`${each}`, each])).values()) {
    if (best && (isSettled(best) || conversation.isSpent)) break;
    const tried = await tryKeys(keys, conversation);
    const isRighter = best && tried.merit === best.merit && tried.slips < best.slips / 2;
    if (!best || tried.merit > best.merit || isRighter) best = tried;
  }
  return best as Tried;
}

/** A program that reads one letter takes a word for several answers, and says far more to it. */
async function shortened(words: Tried, conversation: Conversation): Promise<Tried> {
  if (words.keys.some(({ length }) => length < 3) || words.merit === 0) return words;
  const isAsGood = ({ merit }: Tried) => merit >= words.merit;
  const initials = await bestOf(inEachCase(INITIALS), conversation, isAsGood);
  return isAsGood(initials) && lengthOf(words) > 1.5 * lengthOf(initials) ? initials : words;
}

/** The mean length of a reply. */
function lengthOf({ runs }: Tried): number {
  const replies = runs.flat().filter(isPlay);
  return replies.reduce((sum, { screen }) => sum + screen.length, 0) / replies.length;
}

async function tryKeys(keys: string[], conversation: Conversation): Promise<Tried> {
  const runs = await playedWith(keys, conversation);
  const merit = meritOf(runs);
  // Digits mean whatever the program takes them for: by its echo, and else by its results.
  const isDigits = /^\d$/.test(`${keys[0]}`) && merit > 0;
  const orders = isDigits ? ORDERS.map((order) => order.map((move) => `${keys[move]}`)) : [keys];
  const slips = orders.map((order) => slipsIn(runs.map((run) => meaning(order, run))));
  const fewest = Math.min(...slips);
  return { keys, runs, merit, slips: fewest, meant: orders[slips.indexOf(fewest)] as string[] };
}

async function playedWith(keys: string[], conversation: Conversation): Promise<Run[]> {
  const runs: Run[] = [];
  let played = 0;
  const nextMove = () => (played++ % 3) as Move;
  for (let wanted = SAMPLE.first; wanted <= SAMPLE.most; wanted += SAMPLE.first) {
    while (played < wanted && !conversation.isSpent) {
      const run = await conversation.play(
        playingRounds(keys, nextMove, () => played < wanted, "leave"),
      );
      runs.push(run);
      if (!run[1] || run[1].stop === "hung" || run[1].stop === "flooded") return runs;
    }
    const merit = meritOf(runs);
    const isPoor = merit === 0 || (merit <= ONE_KEY && wanted > SAMPLE.first);
    if (isPoor || merit === 3 * ONE_KEY) break;
  }
  return runs;
}

/** A key that is taken brings every result, and one that is not brings one reply or none. */
function meritOf(runs: Run[]): number {
  const turns = readRuns(runs).plain.flat();
  const played = turns.filter((turn) => isPlay(turn) && isWhole(turn) && isHeeded(turn));
  const merits = [...groupBy(played, ({ answer }) => answer.text).values()].map((replies) => {
    const outcomes = new Set(replies.flatMap(({ said }) => said.claims[0]?.outcome ?? []));
    const moves = new Set(replies.flatMap(({ said }) => said.computer ?? []));
    return 3 * outcomes.size + Math.max(moves.size, outcomes.size);
  });
  return merits.reduce((sum, merit) => sum + merit, 0);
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
  const slips = rounds.filter(isMisjudged).length + 2 * rounds.filter(isMisnamed).length;
  return slips / Math.max(rounds.length, 1);
}
