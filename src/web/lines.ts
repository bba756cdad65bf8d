// From stored lines to a record in which every game's rounds count up from 1.

import { groupBy } from "../core/groups.ts";
import { type Entry, formatEntry, isPlay, parseLine } from "../review/record.ts";

interface Line {
  entry: Entry;
  line: string;
}

/** Leaves out what cannot be read. */
export function readLines(lines: string[]): Line[] {
  const readable = lines.flatMap((line) => {
    const reading = parseLine(line);
    return reading.kind === "entry" ? { entry: reading.entry, line } : [];
  });
  return renumbered(inRoundOrder(readable));
}

/** Release 6bd4fd7 kept lines in the order of the clock, even one that went back in mid-game. */
function inRoundOrder(lines: Line[]): Line[] {
  const games = groupBy(lines, ({ entry }) => entry.id);
  const place = ({ entry }: Line) => entry.round + (isPlay(entry) ? 0 : 0.5);
  for (const game of games.values()) game.sort((a, b) => place(a) - place(b)).reverse();
  // Each game keeps the places that its lines had among the others.
  return lines.map(({ entry }) => games.get(entry.id)?.pop() as Line);
}

/**
 * Two tabs that move in one game at one moment both save its next round, under one seal. The later
 * is renumbered, and goes without that seal, since a seal vouches for one round.
 */
function renumbered(lines: Line[]): Line[] {
  const latest = new Map<string, number>();
  const seals = new Set<string | undefined>();
  return lines.map(({ entry, line }) => {
    const next = (latest.get(entry.id) ?? 0) + 1;
    const isTwin = isPlay(entry) && entry.round < next;
    if (isTwin) entry.round = next;
    if (isTwin && seals.has(entry.sealed)) entry.sealed = entry.opened = undefined;
    latest.set(entry.id, entry.round);
    seals.add(entry.sealed);
    return { entry, line: isTwin ? formatEntry(entry) : line };
  });
}
