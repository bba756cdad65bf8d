// A pair and its matches in words.

import { plural, signed, tenths } from "../../core/text.ts";
import type { HeadToHead, ShownMatch } from "./head-to-head.ts";
import { intervalText } from "./phrasing.ts";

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
export function scoreText({ played, sides: [ours, theirs] }: ShownMatch, rounds: number): string {
  if (!ours.forfeit && !theirs.forfeit)
    return `${signed(ours.score)} after ${plural(rounds, "round")}`;
  const before = `${signed(ours.won - theirs.won)} after ${plural(played, "round")}`;
  const rest = `${plural(rounds - played, "round")} counted as ${ours.forfeit ? "lost" : "won"}`;
  return `${before}, and then ${rest}: ${signed(ours.score)} in all`;
}

/** The win rate is freeCodeCamp's, which leaves out ties. */
export function roundsText({ played, tied, sides: [ours, theirs] }: ShownMatch): string {
  const decided = ours.won + theirs.won;
  const unscored = played - decided - tied;
  const counts = `${ours.won} won, ${theirs.won} lost, ${tied} tied`;
  const others = unscored > 0 ? `, ${unscored} not scored` : "";
  // Rounded down, so that a rate short of a pass mark is never shown as the mark.
  const rate = Math.floor((1000 * ours.won) / decided) / 10;
  const verdict = decided > 0 ? `Win rate ${tenths(rate)}% of won and lost.` : "No win rate.";
  return `Rounds played: ${counts}${others}. ${verdict}`;
}
