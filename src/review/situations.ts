// The situations in which the coach looks for a habit, and its words for each.

import {
  compareOutcome,
  LOSS,
  type Move,
  type Outcome,
  ROCK,
  type Round,
  TIE,
  WIN,
} from "../core/move.ts";

export interface Situation {
  name: string;
  /** The move that the player's next one is measured from. Undefined in other situations. */
  from(last: Round | undefined): Move | undefined;
  /** What the player did by going 0, 1 or 2 steps on from it: rock, paper, scissors, rock. */
  deeds: [string, string, string];
  advice: string;
}

const after = (outcome: Outcome) => (last?: Round) =>
  last && compareOutcome(last.computer, last.player) === outcome ? last.player : undefined;

export const SITUATIONS: readonly Situation[] = [
  {
    name: "favourite",
    from: () => ROCK,
    deeds: ["You played rock", "You played paper", "You played scissors"],
    advice: "Give each move a third of your rounds.",
  },
  {
    name: "sequence",
    from: (last) => last?.player,
    deeds: [
      "You repeated your last move",
      "You cycled forwards (rock, paper, scissors)",
      "You cycled backwards (scissors, paper, rock)",
    ],
    advice: "Repeat one time in three, and when you switch, go either way.",
  },
  {
    name: "after-win",
    from: after(WIN),
    deeds: [
      "After a win you played the same move again",
      "After a win you played what beats your winning move",
      "After a win you played the move you had just beaten",
    ],
    advice: "A win says nothing about the next round, so choose afresh.",
  },
  {
    name: "after-loss",
    from: after(LOSS),
    deeds: [
      "After a loss you played the same move again",
      "After a loss you played the move that had just beaten you",
      "After a loss you played what would have won",
    ],
    advice: "Let a lost round go, and choose as if it had not happened.",
  },
  {
    name: "after-tie",
    from: after(TIE),
    deeds: [
      "After a tie you played the same move again",
      "After a tie you played what would have won",
      "After a tie you played what would have lost",
    ],
    advice: "Treat the round after a tie as the first of a new game.",
  },
  {
    name: "computer-move",
    from: (last) => last?.computer,
    deeds: [
      "You copied the computer's last move",
      "You played what beats the computer's last move",
      "You played what loses to the computer's last move",
    ],
    advice: "The computer can steer you with its own moves, so choose without looking at them.",
  },
];
