// The computer's move, from the game's structure alone. Take away what all the replies to one key
// share. What is left varies three ways, whether it is a digit, a letter or a picture.

import { compareOutcome, MOVES, type Move, type Outcome, TIE } from "../../core/move.ts";
import { groupBy } from "./turn.ts";

export interface Shown {
  player: Move;
  outcome: Outcome | undefined;
  lines: string[];
}

export const ORDERS: Move[][] = MOVES.flatMap((first) =>
  MOVES.filter((second) => second !== first).map((second) => [
    first,
    second,
    (3 - first - second) as Move,
  ]),
);

/** The signs that are tried together, the commonest first. */
const MAX_SIGNS = 60;

/** Returns how to tell the computer's move in a round, if three signs account for all of these. */
export function learnWays(rounds: Shown[]): ((round: Shown) => Move | undefined) | undefined {
  const byKey = groupBy(rounds, ({ player }) => player);
  if (byKey.size < 3) return undefined;
  const shared = new Map([...byKey].map(([player, replies]) => [player, sharedBy(replies)]));
  const signsOf = ({ player, lines }: Shown) => {
    const extra = [...marksIn(lines)].map(
      ([mark, count]) => [mark, count - (shared.get(player)?.get(mark) ?? 0)] as const,
    );
    return new Set(extra.flatMap(([mark, count]) => (count > 0 ? `${count} ${mark}` : [])));
  };
  const signs = rounds.map(signsOf);
  const ways = threeWays(rounds, signs);
  if (!ways) return undefined;
  const wayOf = (found: Set<string>) => ways.findIndex((sign) => found.has(sign));
  const order = bestOrder(rounds, signs.map(wayOf));
  return (round) => order[wayOf(signsOf(round))];
}

/** How often each line, word and pair of words comes. */
function marksIn(lines: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of lines) {
    const words =
      line.match(/[\p{L}\d]+|\p{Extended_Pictographic}|[^\p{L}\d\s\p{Extended_Pictographic}]+/gu) ??
      [];
    const pairs = words.slice(1).map((word, i) => `${words[i]} ${word}`);
    for (const mark of [`|${line}`, ...words, ...pairs])
      counts.set(mark, (counts.get(mark) ?? 0) + 1);
  }
  return counts;
}

function sharedBy(replies: Shown[]): Map<string, number> {
  const [first = new Map<string, number>(), ...rest] = replies.map(({ lines }) => marksIn(lines));
  for (const marks of rest) {
    for (const [mark, count] of first) first.set(mark, Math.min(count, marks.get(mark) ?? 0));
  }
  return first;
}

/** Three signs, of which every round has just one. */
function threeWays(rounds: Shown[], signs: Set<string>[]): string[] | undefined {
  const seenIn = new Map<string, number[]>();
  for (const [i, found] of signs.entries()) {
    for (const sign of found) seenIn.get(sign)?.push(i) ?? seenIn.set(sign, [i]);
  }
  // The computer's move comes with every key, and with more than one result.
  const kinds = (places: number[], fact: keyof Shown) =>
    new Set(places.map((i) => rounds[i]?.[fact])).size;
  const fitting = [...seenIn].filter(
    ([, places]) => kinds(places, "player") === 3 && kinds(places, "outcome") > 1,
  );
  const candidates = [...groupBy(fitting, ([, places]) => `${places}`).values()]
    .flatMap((same) => same.slice(0, 1))
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MAX_SIGNS);
  for (const [i, a] of candidates.entries()) {
    for (const [j, b] of candidates.slice(0, i).entries()) {
      for (const c of candidates.slice(0, j)) {
        if (a[1].length + b[1].length + c[1].length !== rounds.length) continue;
        if (new Set([...a[1], ...b[1], ...c[1]]).size === rounds.length) return [a[0], b[0], c[0]];
      }
    }
  }
  return undefined;
}

/** Which move each way is: the way that ties with rock is rock, if the results allow it. */
function bestOrder(rounds: Shown[], ways: number[]): Move[] {
  const fit = (order: Move[]) =>
    rounds.reduce((sum, { player, outcome }, i) => {
      const isRight = outcome === compareOutcome(order[ways[i] as number] as Move, player);
      return sum + (isRight ? (outcome === TIE ? 2 : 1) : 0);
    }, 0);
  return ORDERS.reduce((best, order) => (fit(order) > fit(best) ? order : best));
}
