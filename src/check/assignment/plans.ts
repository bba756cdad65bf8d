// The courses that scenarios take. Their counts differ enough that no wrong formula fits them all.

import { isMiss, isPlay, type Play, type Step } from "./scenario.ts";

export interface Plan {
  plays: Play[];
  /** Play a second game, even if the first has used up the plays. */
  playsTwice?: boolean;
}

const plan = (plays: string, playsTwice = false): Plan => ({
  plays: plays.split(" ") as Play[],
  playsTwice,
});

export const ROUND_PLANS = [
  plan("win win"),
  plan("lose"),
  plan("tie win lose lose win"),
  plan("lose tie lose win lose"),
  plan("lose win win tie win tie win", true),
];

/** It takes a score past 9, where scores that are compared as text go wrong. */
export const LONG_ROUND_PLAN = plan(`lose lose${" win".repeat(10)}`);

export const GUESS_PLANS = [
  plan("high low correct"),
  plan("correct"),
  plan("low low high low high correct high correct low high low correct high low correct"),
  plan("high correct high high low high correct"),
];

export function wrongGuesses(count: number): Plan {
  const misses = Array.from({ length: count }, (_, i): Play => (i % 2 ? "low" : "high"));
  return { plays: [...misses, "correct"] };
}

/** Once its plays are used up, a plan of rounds begins again, and a plan of guesses wins. */
export function nextPlay({ plays }: Plan, steps: Step[]): Play {
  const count = playsIn(steps).length;
  return (
    plays[count] ?? (plays.includes("correct") ? "correct" : (plays[count % plays.length] as Play))
  );
}

/** `isBetweenGames` is false where the player could quit in the middle of one. */
export function wantsMore(
  { plays, playsTwice }: Plan,
  steps: Step[],
  isBetweenGames: boolean,
): boolean {
  const hasPlayedAgain = steps.some(({ action }) => action === "again");
  const left = plays.slice(playsIn(steps).length);
  // A game that ran out of guesses leaves the plan's "correct" unused.
  const isLost = left.length === 1 && left[0] === "correct" && steps.length > 1;
  return (left.length > 0 && !isLost) || (Boolean(playsTwice) && isBetweenGames && !hasPlayedAgain);
}

/** The plan, with these in place of its first plays. A game of guesses must still be won. */
export function beginningWith(played: Play[], plan: Plan): Plan {
  const ending: Play[] = isMiss(played.at(-1)) ? ["correct"] : [];
  return { ...plan, plays: [...played, ...plan.plays.slice(played.length), ...ending] };
}

export function playsIn(steps: Step[]): Play[] {
  return steps.map(({ action }) => action).filter(isPlay);
}
