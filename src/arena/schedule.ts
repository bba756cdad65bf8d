// Who plays whom, and with what luck. All of it is fixed before any match is played.

import { digest, keyFor } from "./draws.ts";
import { type Pair, type Side, turning } from "./match.ts";

export interface Entry {
  /** Stays with it through a contest's changes. */
  id: string;
  bot: string;
  name: string;
  /** The ID that a course site gives its author. */
  student?: string | undefined;
  sha256?: string | undefined;
  python?: number | undefined;
  /** For a built-in whose moves may change, the release in which they last did. */
  edition?: string | undefined;
}

/** An entry that cannot start, and so plays no match. */
export interface LeftOut extends Pick<Entry, "bot" | "name" | "student"> {
  /** In sentences, which may quote the entry or name its files. */
  cause: string;
  /** In our own words alone. */
  publicCause: string;
  file: string | null;
  line: number | null;
  /** What its compiler said, or the error that it printed. */
  stderr: string;
}

/** All that decides a tournament's results. */
export interface Settings {
  release: string;
  seed: number;
  rounds: number;
  matches: number;
  timeout: number | null;
  scratch: boolean;
  /** Bots had the user's rights. Releases before 0.3.0 confined none, and do not say so. */
  unconfined?: boolean | undefined;
  /** Everyone who plays. The first `ranked` of them appear in the standings. */
  bots: Entry[];
  ranked: number;
  leftOut?: LeftOut[] | undefined;
}

/** One match of the schedule: the two bots' places in the list, and which of their matches it is. */
export interface Fixture {
  places: Pair<number>;
  match: number;
}

export interface MatchRecord extends Fixture {
  sides: Pair<Side>;
}

/** Part `part` of `of`, from 1. */
export interface Shard {
  part: number;
  of: number;
}

/** Whether the ranked bots each play a field of others, and not each other. */
export function hasField({ bots, ranked }: Settings): boolean {
  return ranked < bots.length;
}

export function pairings(settings: Settings): Pair<number>[] {
  const pairs: Pair<number>[] = [];
  for (let first = 0; first < settings.ranked; first++) {
    const from = hasField(settings) ? settings.ranked : first + 1;
    for (let second = from; second < settings.bots.length; second++) pairs.push([first, second]);
  }
  return pairs;
}

export function isScheduled(settings: Settings, { places, match }: Fixture): boolean {
  const [first, second] = places;
  if (match > settings.matches || first < 0 || second >= settings.bots.length) return false;
  return first < settings.ranked && second >= (hasField(settings) ? settings.ranked : first + 1);
}

export function idsOf({ bots }: Settings, places: Pair<number>): Pair<string> {
  return places.map((place) => bots[place]?.id) as Pair<string>;
}

/**
 * A pair that the contest opened with has its luck and its shards from its places in that first
 * list, and any other pair from its ids. So no change moves them, or gives one pair another's.
 */
export class Schedule {
  private readonly firstPairs = new Map<string, { places: Pair<number>; index: number }>();

  constructor(
    readonly settings: Settings,
    private readonly opening = settings,
  ) {
    for (const [index, places] of pairings(opening).entries())
      this.firstPairs.set(`${idsOf(opening, places).sort()}`, { places, index });
  }

  /** Every pair plays once before any plays again, so that a run cut short is still fair. */
  *fixtures({ part, of }: Shard = { part: 1, of: 1 }): Generator<Fixture> {
    const pairs = pairings(this.settings).map((places) => ({ places, ...this.dealing(places) }));
    for (let match = 1; match <= this.settings.matches; match++) {
      for (const { places, start, step } of pairs)
        if ((start + step * (match - 1)) % of === part - 1) yield { places, match };
    }
  }

  keysFor({ places, match }: Fixture): Pair<string> {
    const { opening } = this;
    const [a, b] = idsOf(this.settings, places);
    const first = this.firstPairs.get(`${[a, b].sort()}`)?.places;
    if (!first) return [keyFor(opening.seed, a, b, match), keyFor(opening.seed, b, a, match)];
    // Against a field, luck does not depend on which ranked bot plays (common random numbers).
    const pairing = hasField(opening) ? `field ${first[1] - opening.ranked}` : `${first}`;
    const keyOf = (seat: number) => keyFor(opening.seed, pairing, match, seat);
    return turning(idsOf(opening, first)[0] !== a)([keyOf(0), keyOf(1)]);
  }

  /** Matches are dealt round the shards: when a pair's first is, and how much later each next. */
  private dealing(places: Pair<number>): { start: number; step: number } {
    const pair = `${idsOf(this.settings, places).sort()}`;
    const first = this.firstPairs.get(pair);
    if (first) return { start: first.index, step: this.firstPairs.size };
    return { start: Number.parseInt(digest(pair).slice(0, 8), 16), step: 1 };
  }
}
