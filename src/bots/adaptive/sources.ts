// A source says, as data, how to count moves for the coming round. Its name follows from what it
// says, so two sources of one name are the same, and share one tally.

import type { Thread } from "../matcher.ts";
import type { TrailName } from "./trails.ts";

/** "other" is the opponent, and "own" is this bot. */
export type Whose = "own" | "other";

export type Source = { name: string } & (
  | { kind: "after"; side: Whose; trail: TrailName; digits: number; memory: number }
  | { kind: "recent"; side: Whose; rounds: number; skip: number }
  | { kind: "match"; side: Whose; thread: Thread; length: number }
  | { kind: "pooled" | "surest"; parts: Source[] }
  | { kind: "selected"; side: Whose; parts: Source[]; memory: number; drops: boolean }
);

/** This side's moves after the same last digits of a trail. A count keeps `memory` at each visit. */
export function after(side: Whose, trail: TrailName, digits: number, memory = 1): Source {
  const name = `${side} after ${digits} of ${trail}${memory < 1 ? `, fading ${memory}` : ""}`;
  return { kind: "after", name, side, trail, digits, memory };
}

/** This side's moves in so many rounds, which end `skip` rounds ago. */
export function recent(side: Whose, rounds: number, skip = 0): Source {
  return { kind: "recent", name: `${side} in ${rounds} rounds, ${skip} ago`, side, rounds, skip };
}

/** This side's move after the longest repeat of a thread, of up to `length` rounds. */
export function match(side: Whose, thread: Thread, length: number): Source {
  return {
    kind: "match",
    name: `${side} after a repeat of ${thread}, up to ${length}`,
    side,
    thread,
    length,
  };
}

/** The sum of several sources. */
export function pooled(parts: Source[]): Source {
  return { kind: "pooled", name: `pooled ${listed(parts)}`, parts };
}

/** Whichever of several sources is the most one-sided. */
export function surest(parts: Source[]): Source {
  return { kind: "surest", name: `surest ${listed(parts)}`, parts };
}

/** What a `Selector` expects of this side, from the favourites of several sources. */
export function selected(side: Whose, parts: Source[], memory: number, drops = false): Source {
  const name = `${side} selected${drops ? ", dropping" : ""}, fading ${memory} ${listed(parts)}`;
  return { kind: "selected", name, side, parts, memory, drops };
}

function listed(parts: Source[]): string {
  return `(${parts.map(({ name }) => name).join("; ")})`;
}
