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
} from "../../core/move.ts";

export interface Situation {
  name: string;
  /** Of two accounts that fit about as well, the plainer is given. This adds to its strength. */
  plainness: number;
  /** The words before a deed. */
  subject: string;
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
    plainness: 8,
    subject: "You",
    from: () => ROCK,
    deeds: ["played rock", "played paper", "played scissors"],
    advice: "Give each move a third of your rounds.",
  },
  {
    name: "sequence",
    plainness: 5,
    subject: "You",
    from: (last) => last?.player,
    deeds: [
      "repeated your last move",
      "cycled forwards (rock, paper, scissors)",
      "cycled backwards (scissors, paper, rock)",
    ],
    advice: "Repeat one time in three, and when you switch, go either way.",
  },
  {
    name: "after-win",
    plainness: 0,
    subject: "After a win you",
    from: after(WIN),
    deeds: [
      "played the same move again",
      "played what beats your winning move",
      "played the move you had just beaten",
    ],
    advice: "A win says nothing about the next round, so choose afresh.",
  },
  {
    name: "after-loss",
    plainness: 0,
    subject: "After a loss you",
    from: after(LOSS),
    deeds: [
      "played the same move again",
      "played the move that had just beaten you",
      "played what would have won",
    ],
    advice: "Let a lost round go, and choose as if it had not happened.",
  },
  {
    name: "after-tie",
    plainness: 0,
    subject: "After a tie you",
    from: after(TIE),
    deeds: [
      "played the same move again",
      "played what would have won",
      "played what would have lost",
    ],
    advice: "Treat the round after a tie as the first of a new game.",
  },
  {
    name: "computer-move",
    plainness: 4,
    subject: "You",
    from: (last) => last?.computer,
    deeds: [
      "copied the computer's last move",
      "played what beats the computer's last move",
      "played what loses to the computer's last move",
    ],
    advice: "The computer can steer you with its own moves, so choose without looking at them.",
  },
];
