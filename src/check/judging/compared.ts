// One step of a scenario beside what a program printed in it.

import type { Performance, Taken } from "../playing/perform.ts";
import { isBroken, printedSince } from "../reading/turn.ts";

export interface Compared extends Taken {
  text: string;
  /** All the steps of its run, this one among them. */
  siblings: Compared[];
  isLast: boolean;
  /** False where the program broke down, gave an untrue hint or got no further, which other checks are for. */
  isWhole: boolean;
}

export function comparedIn({ taken, departure, scenario }: Performance): Compared[] {
  const isCutShort = departure !== undefined || taken.length < scenario.steps.length;
  const siblings: Compared[] = [];
  for (const [i, each] of taken.entries()) {
    if (each.drawn.isOffCourse) break;
    const isLast = i === taken.length - 1;
    const text = printedSince(each.before, each.turn);
    siblings.push({
      ...each,
      text,
      siblings,
      isLast,
      isWhole: !(isLast && isCutShort) && !isBroken(each.turn) && !each.drawn.said,
    });
  }
  return siblings;
}

export function next(at: Compared): Compared | undefined {
  return at.siblings[at.siblings.indexOf(at) + 1];
}

export function previous(at: Compared): Compared | undefined {
  return at.siblings[at.siblings.indexOf(at) - 1];
}
