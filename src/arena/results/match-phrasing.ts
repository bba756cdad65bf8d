// A pair and its matches in words.

import { plural, signed, tenths } from "../../core/text.ts";
import type { Pair } from "../match.ts";
import type { HeadToHead, ShownMatch } from "./head-to-head.ts";
import { intervalText } from "./phrasing.ts";
import type { Rounds } from "./report.ts";
import type { Verdict } from "./verdicts.ts";

export function meanText(pair: HeadToHead): string {
  const over = plural(pair.matches, "match", "matches");
  const interval = pair.interval ? `, 95% interval ${intervalText(pair.interval)}` : "";
  return `Mean score ${tenths(pair.return)} over ${over}${interval}.`;
}

/** Empty if there were none. */
export function forfeitsText({ names, forfeits, matches }: HeadToHead): string {
  const each = forfeits.map((count, seat) =>
    count > 0 ? `${names[seat]} forfeited ${count} of ${plural(matches, "match", "matches")}.` : "",
  );
  return each.join(" ").trim();
}

export function titleText({ labels, match }: ShownMatch): string {
  const why = new Intl.ListFormat("en-GB").format(labels);
  return `${why.charAt(0).toUpperCase()}${why.slice(1)}: match ${match}`;
}

/** `rounds` is the length of a whole match. A forfeit comes first, as it decides the match. */
export function scoreText({ names, played, running, sides }: ShownMatch, rounds: number): string {
  const [ours, theirs] = sides;
  const onTheBoard = `${signed(running.at(-1) ?? 0)} after ${plural(played, "round")}`;
  if (!ours.forfeit && !theirs.forfeit) return onTheBoard;
  const outcome = ours.forfeit ? "lost" : "won";
  const who = ours.forfeit && theirs.forfeit ? "Both" : names[0];
  const rest = `${plural(rounds - played, "round")} counted as ${outcome}`;
  const score = `${onTheBoard}, and then ${rest}: ${signed(ours.score)} in all`;
  return `${who} ${outcome} by forfeit. The score was ${score}.`;
}

export function roundsText({ won, lost, tied }: Rounds): string {
  return `Rounds: ${won} won, ${lost} lost, ${tied} tied.`;
}

/** It is freeCodeCamp's, which leaves out ties. Empty if every round was tied. */
export function winRateText({ won, lost }: Rounds): string {
  if (won + lost === 0) return "";
  // Rounded down, so that a rate short of a pass mark is never shown as the mark.
  const rate = Math.floor((1000 * won) / (won + lost)) / 10;
  return `Win rate ${tenths(rate)}%.`;
}

export function verdictText(
  { kind, evidence, deficit }: Verdict,
  [own, other]: Pair<string>,
): string {
  const habits = evidence.length > 1 ? "habits" : "a habit";
  return {
    exploited: `${other} exploited ${habits} of ${own}, and won those rounds by ${deficit}.`,
    unpunished: `${own} had a habit, which cost it no more than luck might.`,
    answer: `${own} was predictable, but in a way that won rounds.`,
    none: `The coach found no habit in the moves of ${own}.`,
    "no-moves": `None of the answers of ${own} was a valid move.`,
  }[kind];
}
