// What a computer's move may depend on, and should not.

import { MOVE_NAMES, type Move, ROCK, type Round } from "../../core/move.ts";

export interface Draw extends Round {
  /** Its place in its game, from 1, and the player's lead before it. */
  round: number;
  lead: number;
  /** The round before, and the computer's move at the same point of the run before. */
  last: Round | undefined;
  lastRun: Move | undefined;
}

export interface Suspicion {
  /** What the computer's move is measured from, in the rounds that count. */
  from(draw: Draw): Move | undefined;
  /** What it played by going 0, 1 or 2 steps on from there. */
  plays: readonly string[];
  occasion: string;
  /** It measures from one of the computer's own earlier moves. */
  isOfOwnMove?: boolean;
}

function relativeTo(what: string, from: Suspicion["from"]): Suspicion {
  return { from, plays: [what, `what beats ${what}`, `what loses to ${what}`], occasion: "" };
}

function relativeToOwn(what: string, from: Suspicion["from"]): Suspicion {
  return { ...relativeTo(what, from), isOfOwnMove: true };
}

export const BIASED: Suspicion = { from: () => ROCK, plays: MOVE_NAMES, occasion: "" };
const PEEKS = relativeTo("your move", ({ player }) => player);

type Occasion = [words: string, holds: (draw: Draw) => boolean];
const OCCASIONS: Occasion[] = [
  [" when you were ahead", ({ lead }) => lead > 0],
  [" when you were behind", ({ lead }) => lead < 0],
  [" when you were far ahead", ({ lead }) => lead > 1],
  ...[1, 2, 3, 4, 5].map((n): Occasion => [` in round ${n}`, ({ round }) => round === n]),
  [" after round 10", ({ round }) => round > 10],
];

export const SUSPICIONS: Suspicion[] = [
  BIASED,
  PEEKS,
  relativeToOwn("its own last move", ({ last }) => last?.computer),
  relativeToOwn("its move at the same point of the run before", ({ lastRun }) => lastRun),
  relativeTo("your move of the round before", ({ last }) => last?.player),
  ...OCCASIONS.flatMap((occasion) => [only(occasion, BIASED), only(occasion, PEEKS)]),
];

function only([occasion, holds]: Occasion, { from, plays }: Suspicion): Suspicion {
  return { from: (draw) => (holds(draw) ? from(draw) : undefined), plays, occasion };
}
