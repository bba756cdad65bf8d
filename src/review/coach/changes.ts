// Where one habit gave way to another in the same situation. A spell's own test cannot see that, as
// it only asks whether chance fits better: all rock is no surprise from one who never plays scissors.

import { MOVES, type Move, type PerMove } from "../../core/move.ts";
import type { Sighting, Spell } from "./spell.ts";

/** A change is looked for among this many of the latest rounds. */
const ROUNDS_SEARCHED = 100;
/** Two leanings must fit e^12 times better than one, and the new one e^8 times better than chance. */
const GAIN_NEEDED = 12;
const STRENGTH_NEEDED = 8;
/** Luck repeats this many moves running once in 6,561 tries. */
const REPEATS_NEEDED = 8;

export interface Change {
  /** The last round of the old habit, and the first that shows the new one. */
  end: number;
  start: number;
}

export function changeIn(spell: Spell, sightings: Sighting[]): Change | undefined {
  // The forecast improves as it learns, though the player is the same.
  if (spell.situation.name === "forecast") return undefined;
  const latest = sightings
    .slice(-ROUNDS_SEARCHED)
    .filter((sighting) => spell.originIn(sighting) !== undefined);
  return spell.situation.period ? changeOfLoop(spell, latest) : changeOfLeaning(spell, latest);
}

/** The same letters for a loop wherever it is entered. */
export function loopName(lap: Move[]): string {
  const rotations = lap.map((_, i) => [...lap.slice(i), ...lap.slice(0, i)].join(""));
  return rotations.sort()[0] ?? "";
}

function changeOfLoop(spell: Spell, latest: Sighting[]): Change | undefined {
  const period = spell.lap.length;
  const lastSlip = latest.findLastIndex((sighting) => spell.stepsIn(sighting) !== 0);
  const repeats = latest.slice(lastSlip + 1);
  if (period === 0 || repeats.length < Math.max(period, REPEATS_NEEDED)) return undefined;
  const lap = repeats.slice(-period).map(({ player }) => player);
  if (loopName(lap) === loopName(spell.lap)) return undefined;
  const start = (repeats[0] as Sighting).number;
  // The new loop's first lap repeats nothing, and belongs to neither count.
  const end = start - period - 1;
  return end > spell.first ? { end, start } : undefined;
}

/** The generalised likelihood ratio test for a change in the shares of three choices. */
function changeOfLeaning(spell: Spell, latest: Sighting[]): Change | undefined {
  const before = spell.figuresUpTo(spell.last).counts;
  const since: PerMove = [0, 0, 0];
  let best = fitOf(before) + GAIN_NEEDED;
  let start: number | undefined;
  for (const sighting of latest.toReversed()) {
    const steps = spell.stepsIn(sighting);
    before[steps]--;
    since[steps]++;
    const fit = fitOf(before) + fitOf(since);
    if (fit <= best) continue;
    best = fit;
    start = fitOf(since) >= STRENGTH_NEEDED ? sighting.number : undefined;
  }
  return start === undefined ? undefined : { end: start - 1, start };
}

/** How much better than chance the counts' own shares fit them, as a log-likelihood. */
function fitOf(counts: PerMove): number {
  const total = counts[0] + counts[1] + counts[2];
  let fit = 0;
  for (const steps of MOVES) {
    if (counts[steps] > 0) fit += counts[steps] * Math.log((3 * counts[steps]) / total);
  }
  return fit;
}
