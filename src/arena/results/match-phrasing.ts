// A pair and its matches in words.

import { plural, signed, tenths } from "../../core/text.ts";
import type { Pair } from "../match.ts";
import type { HeadToHead, ShownMatch } from "./head-to-head.ts";
import { intervalText } from "./phrasing.ts";
import type { Rounds } from "./standings.ts";
import type { Verdict } from "./verdicts.ts";

export function meanText(pair: HeadToHead): string {
  const over = plural(pair.matches, "match", "matches");
  const interval = pair.interval ? `, 95% interval ${intervalText(pair)}` : "";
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

/** `rounds` is the length of a whole match. */
export function scoreText({ played, running, sides: [ours] }: ShownMatch, rounds: number): string {
  const onTheBoard = `${signed(running.at(-1) ?? 0)} after ${plural(played, "round")}`;
  if (played === rounds) return onTheBoard;
  const rest = `${plural(rounds - played, "round")} counted as ${ours.forfeit ? "lost" : "won"}`;
  return `${onTheBoard}, and then ${rest}: ${signed(ours.score)} in all`;
}

/** The win rate is freeCodeCamp's, which leaves out ties. */
export function roundsText({ won, lost, tied }: Rounds): string {
  const counts = `Rounds: ${won} won, ${lost} lost, ${tied} tied.`;
  if (won + lost === 0) return counts;
  // Rounded down, so that a rate short of a pass mark is never shown as the mark.
  const rate = Math.floor((1000 * won) / (won + lost)) / 10;
  return `${counts} Win rate ${tenths(rate)}%.`;
}

/** The coach speaks to a player who faces the computer, and counts from the first round it saw. */
export function evidenceText({ evidence }: Verdict, skipped: number): string {
  return evidence
    .join(" ")
    .replaceAll("the computer", "your opponent")
    .replace(
      /rounds (\d+) to (\d+)/g,
      (_, from, to) => `rounds ${+from + skipped} to ${+to + skipped}`,
    );
}

export function verdictText(
  { kind, evidence, deficit }: Verdict,
  [own, other]: Pair<string>,
): string {
  const habits = evidence.length > 1 ? "habits" : "a habit";
  return {
    exploited: `${other} exploited ${habits} of ${own}, and won those rounds by ${deficit}.`,
    unpunished: `${own} had a habit, which cost it no more than luck might.`,
    answer: `${own} was predictable, but in a way that won.`,
    none: `The coach found no habit in the moves of ${own}.`,
  }[kind];
}
