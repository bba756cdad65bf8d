// Ways to read a tally as an arrow. All give arrows of similar length, so that none has a head start.

import type { PerMove } from "../../core/move.ts";
import type { Arrow } from "./arrow.ts";

export type View = (counts: PerMove, arrow: Arrow) => void;

const LEAD_LENGTH = 0.85;
const CLEAR_LEAD_LENGTH = 1.4;
const CHOICE_LENGTH = 0.55;

/** The same arrow whatever the counts, which can stand for a fixed liking for one move. */
export const constant: View = (_, arrow) => choose(1, 0, 0, arrow);

/** Each move's share of the count. */
export const share: View = (counts, arrow) => {
  arrow.pull(counts[0], counts[1], counts[2]).scale(1 / (counts[0] + counts[1] + counts[2] + 1));
};

/** Which moves are ahead, however large the total. It shows a player who evens the count out. */
export const lead: View = (counts, arrow) => {
  arrow.pull(counts[0], counts[1], counts[2]);
  arrow.scale(LEAD_LENGTH / (1 + Math.sqrt(arrow.square)));
};

/** The lead, cubed: silent until a pattern has held several times running. */
export const clearLead: View = (counts, arrow) => {
  arrow.pull(counts[0], counts[1], counts[2]);
  const softened = 1 + Math.sqrt(arrow.square);
  arrow.scale((CLEAR_LEAD_LENGTH * arrow.square) / (softened * softened * softened));
};

/** The commonest move, which is what a simple bot goes by. */
export const favourite: View = (counts, arrow) => choose(counts[0], counts[1], counts[2], arrow);

/** The reply that would have scored best, which is what a careful bot goes by. */
export const bestReply: View = (counts, arrow) =>
  choose(counts[2] - counts[1], counts[0] - counts[2], counts[1] - counts[0], arrow);

function choose(rock: number, paper: number, scissors: number, arrow: Arrow): void {
  const most = Math.max(rock, paper, scissors);
  const r = rock === most ? 1 : 0;
  const p = paper === most ? 1 : 0;
  const s = scissors === most ? 1 : 0;
  arrow.pull(r, p, s).scale(CHOICE_LENGTH / (r + p + s));
}
