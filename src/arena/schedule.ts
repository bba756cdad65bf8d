// Who plays whom, and with what luck. All of it is fixed before any match is played.

import { keyFor } from "./draws.ts";
import type { Pair, Side } from "./match.ts";

/** All that decides a tournament's results. */
export interface Settings {
  release: string;
  seed: number;
  rounds: number;
  matches: number;
  timeout: number | null;
  scratch: boolean;
  /** Everyone who plays. The first `ranked` of them appear in the standings. */
  bots: { bot: string; name: string; sha256?: string | undefined; python?: number | undefined }[];
  ranked: number;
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

/** Every pair plays once before any plays again, so that a run cut short is still fair. */
export function* fixtures(
  settings: Settings,
  shard: Shard = { part: 1, of: 1 },
): Generator<Fixture> {
  const pairs = pairings(settings);
  let dealt = 0;
  for (let match = 1; match <= settings.matches; match++) {
    for (const places of pairs) if (dealt++ % shard.of === shard.part - 1) yield { places, match };
  }
}

/** Against a field, luck does not depend on which ranked bot plays (common random numbers). */
export function keysFor(settings: Settings, { places, match }: Fixture): Pair<string> {
  const pairing = hasField(settings) ? `field ${places[1] - settings.ranked}` : `${places}`;
  return [keyFor(settings.seed, pairing, match, 0), keyFor(settings.seed, pairing, match, 1)];
}
