// What a computer's move may depend on, and should not.

import { compareOutcome, MOVE_NAMES, type Move, ROCK } from "../../core/move.ts";
import type { ReadRun } from "../reading/turn.ts";
import { type ReadRound, roundsIn } from "./results.ts";

export interface Draw extends ReadRound {
  /** Its place in its game, from 1, and the player's lead before it. */
  round: number;
  lead: number;
  /** The round before, and the computer's move at the same point of the run before. */
  last: Draw | undefined;
  lastRun: Move | undefined;
}

export interface Suspicion {
  /** What the computer's move is measured from, in the rounds that count. */
  from(draw: Draw): Move | undefined;
  /** What it did by going 0, 1 or 2 steps on from there, when, and what to look for. */
  deeds: readonly string[];
  when: string;
  advice: string;
}

const relativeTo = (what: string) => [what, `what beats ${what}`, `what loses to ${what}`];

const BIASED: Suspicion = {
  from: () => ROCK,
  deeds: MOVE_NAMES,
  when: "",
  advice: "Each move should be equally likely.",
};
const PEEKS: Suspicion = {
  from: ({ player }) => player,
  deeds: relativeTo("your move"),
  when: "",
  advice: "Its move must not depend on yours.",
};

type Occasion = [when: string, holds: (draw: Draw) => boolean];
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
  {
    from: ({ last }) => last?.computer,
    deeds: relativeTo("its own last move"),
    when: "",
    advice: "Draw a new move in each round, and seed the generator only once.",
  },
  {
    from: ({ lastRun }) => lastRun,
    deeds: relativeTo("its move at the same point of the run before"),
    when: "",
    advice: "Seed the generator differently in each run.",
  },
  {
    ...PEEKS,
    from: ({ last }) => last?.player,
    deeds: relativeTo("your move of the round before"),
  },
  ...OCCASIONS.flatMap((occasion) => [only(occasion, BIASED), only(occasion, PEEKS)]),
];

function only([when, holds]: Occasion, { from, deeds }: Suspicion): Suspicion {
  const advice = "Its move must not depend on the score or the round.";
  return { from: (draw) => (holds(draw) ? from(draw) : undefined), deeds, when, advice };
}

export function drawsIn(runs: ReadRun[]): Draw[] {
  let before: Draw[] = [];
  return runs.flatMap((run) => {
    const draws: Draw[] = [];
    for (const played of roundsIn(run)) {
      const last = draws.at(-1);
      const lastRun = before[draws.length]?.computer;
      draws.push({ ...played, ...standing(played, last), last, lastRun });
    }
    before = draws;
    return draws;
  });
}

/** A "yes" after several rounds begins a new game. */
function standing({ turn }: ReadRound, last: Draw | undefined): Pick<Draw, "round" | "lead"> {
  const isRestart = turn.previous?.answer.kind === "yes";
  if (!last || (isRestart && last.turn.previous?.answer.kind === "move"))
    return { round: 1, lead: 0 };
  return { round: last.round + 1, lead: last.lead + compareOutcome(last.computer, last.player) };
}
