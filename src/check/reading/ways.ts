// The computer's move, from the game's structure alone. Take away what all the replies to one key
// share. What is left varies three ways, whether it is a digit, a letter or a picture.

import { groupBy } from "../../core/groups.ts";
import { compareOutcome, MOVES, type Move, type Outcome, TIE } from "../../core/move.ts";

export interface Shown {
  player: Move;
  outcome: Outcome | undefined;
  lines: { text: string }[];
}

/** How often each line, word and pair of words comes in a reply. */
type Tally = Map<string, number>;

/** Something that some replies have more of than the rest, and the rounds in which they do. */
interface Sign {
  sign: string;
  rounds: Shown[];
}

/** The six orders of the three moves. */
export const ORDERS = MOVES.flatMap((first) =>
  MOVES.filter((move) => move !== first).map((second) => [first, second, 3 - first - second]),
) as Move[][];

const WORD = /[\p{L}\d]+|\p{Extended_Pictographic}|[^\p{L}\d\s\p{Extended_Pictographic}]+/gu;
/** The signs that are tried together, the commonest first. */
const MAX_SIGNS = 60;
/** The share of rounds whose result must follow from the two moves. The rest may be verdicts. */
const DECIDED = 0.9;

/** Returns how to tell the computer's move in a round, if three signs account for all of these. */
export function learnWays(rounds: Shown[]): ((round: Shown) => Move | undefined) | undefined {
  const byKey = groupBy(rounds, ({ player }) => player);
  if (byKey.size < 3) return undefined;
  const shared = MOVES.map((player) => sharedBy(byKey.get(player) ?? []));
  const signsOf = (round: Shown) => surplus(tallyOf(round), shared[round.player] as Tally);
  const ways = threeWays(candidatesIn(rounds, signsOf), rounds.length);
  if (!ways) return undefined;
  const order = bestOrder(ways);
  return (round) => {
    const signs = signsOf(round);
    return order[ways.findIndex(({ sign }) => signs.includes(sign))];
  };
}

function tallyOf({ lines }: Shown): Tally {
  const tally: Tally = new Map();
  for (const { text } of lines) {
    const words = text.match(WORD) ?? [];
    const pairs = words.slice(1).map((word, i) => `${words[i]} ${word}`);
    for (const part of [`|${text}`, ...words, ...pairs])
      tally.set(part, (tally.get(part) ?? 0) + 1);
  }
  return tally;
}

function sharedBy(replies: Shown[]): Tally {
  return replies.map(tallyOf).reduce((least, tally) => {
    for (const [part, count] of least) least.set(part, Math.min(count, tally.get(part) ?? 0));
    return least;
  });
}

function surplus(tally: Tally, shared: Tally): string[] {
  return [...tally].flatMap(([part, count]) => {
    const more = count - (shared.get(part) ?? 0);
    return more > 0 ? `${more} ${part}` : [];
  });
}

/** The signs that could be a move of the computer's. Of those that always come together, one. */
function candidatesIn(rounds: Shown[], signsOf: (round: Shown) => string[]): Sign[] {
  const uses = rounds.flatMap((round, place) => signsOf(round).map((sign) => ({ sign, place })));
  const candidates = new Map<string, Sign>();
  for (const [sign, own] of groupBy(uses, (use) => use.sign)) {
    const places = own.map(({ place }) => place);
    const itsRounds = places.map((place) => rounds[place] as Shown);
    if (candidates.has(`${places}`) || !isLikeAMove(itsRounds)) continue;
    candidates.set(`${places}`, { sign, rounds: itsRounds });
  }
  const commonestFirst = [...candidates.values()].sort((a, b) => b.rounds.length - a.rounds.length);
  return commonestFirst.slice(0, MAX_SIGNS);
}

/** It comes with every key and with more than one result, and with the key it decides the result. */
function isLikeAMove(rounds: Shown[]): boolean {
  const byOutcome = (some: Shown[]) => [...groupBy(some, ({ outcome }) => outcome).values()];
  const commonest = (some: Shown[]) => Math.max(...byOutcome(some).map(({ length }) => length));
  const byKey = [...groupBy(rounds, ({ player }) => player).values()];
  const decided = byKey.reduce((sum, replies) => sum + commonest(replies), 0);
  return byKey.length === 3 && byOutcome(rounds).length > 1 && decided >= DECIDED * rounds.length;
}

/** Three signs, of which each of the `total` rounds has just one. */
function threeWays(candidates: Sign[], total: number): Sign[] | undefined {
  for (const [i, a] of candidates.entries()) {
    for (const [j, b] of candidates.slice(0, i).entries()) {
      const left = total - a.rounds.length - b.rounds.length;
      const completes = ({ rounds }: Sign) =>
        rounds.length === left && new Set([...a.rounds, ...b.rounds, ...rounds]).size === total;
      const c = candidates.slice(0, j).find(completes);
      if (c) return [a, b, c];
    }
  }
  return undefined;
}

/** Which move each way is. Ties count double: the way that ties with rock is rock. */
function bestOrder(ways: Sign[]): Move[] {
  const fit = (order: Move[]) => {
    const right = ways.flatMap(({ rounds }, i) =>
      rounds.filter(({ player, outcome }) => outcome === compareOutcome(order[i] as Move, player)),
    );
    return right.length + right.filter(({ outcome }) => outcome === TIE).length;
  };
  return ORDERS.reduce((best, order) => (fit(order) > fit(best) ? order : best));
}
