// Ways to read counts as an arrow. All give arrows of similar length, so that none has a head start.

import { Arrow, type Arrows } from "./arrow.ts";
import type { MoveCounts } from "./tallies.ts";

const LEAD_LENGTH = 0.85;
const CLEAR_LEAD_LENGTH = 1.4;
const CHOICE_LENGTH = 0.55;

/** Sets the arrow at place `i`. */
export type View = (counts: MoveCounts, arrows: Arrows, i: number) => void;

export const VIEWS = {
  /** The same arrow whatever the counts, which can stand for a fixed liking for one move. */
  constant: (_, arrows, i) => arrows.set(i, choice(1, 0, 0)),

  /** Each move's share of the count. */
  share(counts, arrows, i) {
    arrows.set(i, pull(counts).scale(1 / (counts[0] + counts[1] + counts[2] + 1)));
  },

  /** Which moves are ahead, however large the total. It shows a player who evens the count out. */
  lead(counts, arrows, i) {
    const arrow = pull(counts);
    arrows.set(i, arrow.scale(LEAD_LENGTH / (1 + Math.sqrt(arrow.square))));
  },

  /** The lead, cubed: silent until a pattern has held several times running. */
  clearLead(counts, arrows, i) {
    const arrow = pull(counts);
    const softened = 1 + Math.sqrt(arrow.square);
    arrows.set(
      i,
      arrow.scale((CLEAR_LEAD_LENGTH * arrow.square) / (softened * softened * softened)),
    );
  },

  /** The commonest move, which is what a simple bot goes by. */
  favourite: (counts, arrows, i) => arrows.set(i, choice(counts[0], counts[1], counts[2])),

  /** The reply that would have scored best, which is what a careful bot goes by. */
  bestReply(counts, arrows, i) {
    arrows.set(i, choice(counts[2] - counts[1], counts[0] - counts[2], counts[1] - counts[0]));
  },
} satisfies Record<string, View>;

function pull(counts: MoveCounts): Arrow {
  return Arrow.pulled(counts[0], counts[1], counts[2]);
}

/** Towards the largest, or those that share that place. */
function choice(rock: number, paper: number, scissors: number): Arrow {
  const r = Number(rock >= paper) & Number(rock >= scissors);
  const p = Number(paper >= rock) & Number(paper >= scissors);
  const s = Number(scissors >= rock) & Number(scissors >= paper);
  return Arrow.pulled(r, p, s).scale(CHOICE_LENGTH / (r + p + s));
}
