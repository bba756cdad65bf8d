// Forfeits and entries that cannot start, in words.

import { groupBy } from "../../core/groups.ts";
import { plural } from "../../core/text.ts";
import { causeText, kindOf, placeText } from "../causes.ts";
import { endedItself } from "../crash.ts";
import type { Forfeit, Report, Unranked } from "./report.ts";

export const LEFT_OUT = "Cannot start, and so left out of the ranking";

export interface ForfeitNote {
  name: string;
  /** In the first of these forfeits, whose reason and log these are. */
  opponentName: string;
  reason: string;
  log: string;
  summary: string;
}

/** One note for each bot and cause, however many matches it cost. */
export function forfeitNotes({ forfeits }: Report): ForfeitNote[] {
  return [...groupBy(forfeits, causeKey).values()].map((group) => {
    const first = group[0] as Forfeit;
    const { name, opponentName, round, reason, error, stderr } = first;
    const count = plural(group.length, "match", "matches");
    const where = `${group.length > 1 ? "first " : ""}in round ${round} against ${opponentName}`;
    const cause = causeText(reason, error) + placeText(first);
    const summary = `${name} forfeited ${count}, ${where}: it ${cause}.`;
    return { name, opponentName, reason, log: stderr, summary };
  });
}

/** One fault may give another message or number each time: "KeyError: 7", "KeyError: 12". */
function causeKey({ name, reason, error, file, line, stderr }: Forfeit): string {
  const general = (text = "") => text.replace(/0x[\da-f]+|\d+/gi, "0");
  const how = reason.startsWith("answered") ? general(reason) : reason;
  // With no place in the code, as in C, only its last words tell one cause from another.
  const lastWords = endedItself(reason) ? stderr.trimEnd().split("\n").at(-1) : "";
  const what = error && line ? kindOf(error) : general(error ?? lastWords);
  return JSON.stringify([name, how, what, file, line]);
}

export function leftOutText(entry: Unranked): string {
  return `${entry.name}${placeText(entry)}: ${entry.cause}`;
}
