// One habit shows in several situations: always playing rock is also repeating, and staying after a
// win. This keeps the spells that the stronger ones do not explain.

import { MOVES, type Move, stepsBetween, stepsOn } from "../../core/move.ts";
import type { Sighting, Spell } from "./spell.ts";

/** Standard deviations that must be left over, if the causes account for some of a spell. */
const LEFT_OVER = 5;
/** The shares of a spell's excess that count as some of it, and as nearly all. */
const SOME = 0.15;
const MOST = 0.75;

export function causes(spells: Spell[], sightings: Sighting[]): Spell[] {
  const merit = ({ strength, situation }: Spell) => strength + situation.plainness;
  const kept: Spell[] = [];
  for (const spell of spells.toSorted((a, b) => merit(b) - merit(a))) {
    if (kept.length === 0 || !isExplained(spell, kept, sightings)) kept.push(spell);
  }
  return kept;
}

function isExplained(spell: Spell, others: Spell[], sightings: Sighting[]): boolean {
  const { deed } = spell;
  let [rounds, seen, expected, variance] = [0, 0, 0, 0];
  for (const sighting of sightings) {
    const origin = spell.originIn(sighting);
    if (origin === undefined || sighting.number > spell.last) continue;
    const move = stepsOn(origin, deed);
    const chance = chanceOf(move, others, sighting);
    rounds++;
    seen += Number(sighting.player === move);
    expected += chance;
    variance += chance * (1 - chance);
  }
  const excess = seen - rounds / 3;
  const share = (expected - rounds / 3) / excess;
  const leftOver = (Math.sign(excess) * (seen - expected)) / Math.sqrt(variance);
  return share >= MOST || (share >= SOME && leftOver < LEFT_OVER);
}

/** By the product of the spells that covered the round. */
function chanceOf(move: Move, spells: Spell[], sighting: Sighting): number {
  const weightOf = (candidate: Move) =>
    spells.reduce((weight, spell) => {
      const origin = spell.originIn(sighting);
      return origin === undefined
        ? weight
        : weight * spell.chanceOf(stepsBetween(origin, candidate));
    }, 1);
  return weightOf(move) / MOVES.reduce((sum: number, each) => sum + weightOf(each), 0);
}
