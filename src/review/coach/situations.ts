// The situations in which the coach looks for a habit, and its words for each.

import {
  compareOutcome,
  LOSS,
  MOVES,
  type Move,
  type Outcome,
  type PerMove,
  ROCK,
  type Round,
  stepsOn,
  TIE,
  WIN,
} from "../../core/move.ts";
import { leaning } from "./bettors.ts";

/** All that is known before a round. Bets rest on this alone, which is what makes them fair. */
export interface Past {
  /** The round before, if the player can have been reacting to it. */
  last: Round | undefined;
  /** The latest rounds, oldest first. */
  rounds: { player: Move }[];
  /** What `adaptive` expects of the player, if it was asked. */
  forecast: PerMove | undefined;
}

export interface Situation {
  name: string;
  /** Its part of all that is staked. The parts sum to one. */
  stake: number;
  /** Of two accounts that fit about as well, the plainer is given. This adds to its strength. */
  plainness: number;
  /** The words before a deed. */
  subject: string;
  /** The move that the player's next one is measured from. Undefined in other situations. */
  from(past: Past): Move | undefined;
  /** The chance that each of its beliefs gave to going these steps on. */
  chances(steps: Move, past: Past): number[];
  /** What going 0, 1 or 2 steps on amounts to: rock, paper, scissors, rock. A loop has only the first. */
  deeds: [string, string, string] | [string];
  advice: string;
  /** The length of a loop. */
  period?: number;
}

/** How much more strength an account in the computer's moves needs than one in the player's own. */
const CLEARLY_BETTER = 3;
const LONGEST_LOOP = 12;
/** People are most often caught by the forecast, and a loop is so plain that it needs little. */
const STAKES = { leanings: 0.38, loops: 0.02, forecast: 0.6 };
/** A bettor believes that one of the three choices has one of these shares. */
const SHARES = [0.01, 0.09, 0.17, 0.25, 0.42, 0.51, 0.63, 0.78, 0.96];

function believing(beliefs: PerMove[]): Situation["chances"] {
  const chances = MOVES.map((steps) => beliefs.map((belief) => belief[steps]));
  return (steps) => chances[steps] as number[];
}

/** The move that the best reply to a forecast beats. */
function target(forecast: PerMove): Move {
  const edges = replyGains(forecast);
  return edges.indexOf(Math.max(...edges)) as Move;
}

/** For each move, wins minus losses by the reply that beats it. */
export function replyGains(amounts: PerMove): number[] {
  return MOVES.map((move) => amounts[move] - amounts[stepsOn(move, 2)]);
}

const after =
  (outcome: Outcome) =>
  ({ last }: Past) =>
    last && compareOutcome(last.computer, last.player) === outcome ? last.player : undefined;

const LEANINGS: Omit<Situation, "stake" | "chances">[] = [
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
    from: ({ last }) => last?.player,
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
    // An opponent that learns follows the player, so this often fits by accident.
    plainness: -CLEARLY_BETTER,
    subject: "You",
    from: ({ last }) => last?.computer,
    deeds: [
      "copied the computer's last move",
      "played what beats the computer's last move",
      "played what loses to the computer's last move",
    ],
    advice: "The computer can steer you with its own moves, so choose without looking at them.",
  },
];

function loopOf(period: number): Situation {
  return {
    name: `loop-${period}`,
    period,
    stake: STAKES.loops / (LONGEST_LOOP - 1),
    plainness: 0,
    subject: "You",
    from: ({ rounds }) => rounds.at(-period)?.player,
    chances: believing([leaning(0, 0.9)]),
    deeds: [`played the same move as ${period} rounds before`],
    advice: "Break the loop, and choose each move afresh: any fixed order is learnt in a few laps.",
  };
}

const FORECAST: Situation = {
  name: "forecast",
  stake: STAKES.forecast,
  // It says that the player can be read, and not how, so any other account comes first.
  plainness: -Infinity,
  subject: "You were predictable: adaptive's best guess",
  from: ({ forecast }) => forecast && target(forecast),
  chances: (steps, { forecast }) => [forecast ? forecast[stepsOn(target(forecast), steps)] : 1 / 3],
  deeds: ["would have beaten you", "would have tied with you", "would have lost to you"],
  advice: "Your past rounds give your next move away, so let a die or a clock's seconds choose.",
};

export const SITUATIONS: readonly Situation[] = [
  ...LEANINGS.map((situation) => ({
    ...situation,
    stake: STAKES.leanings / LEANINGS.length,
    chances: believing(SHARES.flatMap((share) => MOVES.map((choice) => leaning(choice, share)))),
  })),
  ...Array.from({ length: LONGEST_LOOP - 1 }, (_, i) => loopOf(i + 2)),
  FORECAST,
];
