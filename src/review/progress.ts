import { outcomeOf, type PlayEntry } from "./record.ts";

const MAX_STRETCHES = 6;
const UNIT = 25;
/** A shorter stretch says too little to stand alone, and joins the one before. */
const MIN_ROUNDS = 15;

export interface Stretch {
  from: number;
  to: number;
  /** Wins minus losses, per 100 rounds. */
  per100: number;
}

/** All the rounds against one opponent, in a few equal stretches. */
export function stretchesAgainst(opponent: string, plays: PlayEntry[]): Stretch[] {
  const rounds = plays.filter((play) => "opponent" in play && play.opponent === opponent);
  const size = UNIT * Math.ceil(rounds.length / MAX_STRETCHES / UNIT);
  const stretches: Stretch[] = [];
  for (let from = 0, to = 0; from < rounds.length; from = to) {
    to = rounds.length - (from + size) < MIN_ROUNDS ? rounds.length : from + size;
    const score = rounds.slice(from, to).reduce((sum, round) => sum + (outcomeOf(round) ?? 0), 0);
    stretches.push({ from: from + 1, to, per100: Math.round((100 * score) / (to - from)) });
  }
  return stretches;
}
