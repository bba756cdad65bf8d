// One habit shows in several situations: always playing rock is also repeating, and staying after a
// win. This keeps the spells that the stronger ones do not explain.

import { MOVES, type Move, stepsBetween, stepsOn } from "../../core/move.ts";
import type { Sighting, Spell } from "./spell.ts";

/** Standard deviations that must be left over, if the causes account for some of a spell. */
const LEFT_OVER = 5;
/** The shares of a spell's excess that count as some of it, and as nearly all. */
const SOME = 0.15;
const MOST = 0.75;
/** Each part of an account needs this strength, or a strong part would carry in one that is luck. */
const PART_STRENGTH = 4;

/** The spells of one habit. Most habits have only one. */
export type Account = [Spell, ...Spell[]];

/** Best first. It starts from the order of the round before, so that a habit keeps its name. */
export function ranked(spells: Spell[]): Spell[] {
  const rule = winStayLoseShift(spells);
  const order: { spell: Spell; merit: number }[] = [];
  for (const spell of spells) {
    const merit = meritOf(rule?.includes(spell) ? rule : [spell]);
    const ahead = order.findLastIndex(
      (rival) => rival.merit + rival.spell.tenureAgainst(spell) >= merit,
    );
    order.splice(ahead + 1, 0, { spell, merit });
  }
  return order.map(({ spell }) => spell);
}

/** What follows a tie is no part of win-stay, lose-shift, so it earns that name nothing. */
function meritOf(account: Account): number {
  return strengthOf(account.slice(0, 2)) + account[0].situation.plainness;
}

export function strengthOf(spells: Spell[]): number {
  return spells.reduce((sum, { strength }) => sum + strength, 0);
}

/** The best account that these spells can give of the same rounds, if it outranks `spell`. */
export function betterAccount(spell: Spell, rivals: Spell[]): Spell[] {
  const borneOut = rivals.filter(({ strength }) => strength >= PART_STRENGTH);
  const rule = winStayLoseShift(borneOut);
  const accounts = borneOut.map((rival): Account => [rival]);
  if (rule) accounts.push(rule);
  const fitsAsWell = (account: Account) => strengthOf(account) >= meritOf([spell]);
  return accounts.filter(fitsAsWell).sort((a, b) => meritOf(b) - meritOf(a))[0] ?? [];
}

/** The spells must be ranked. */
export function causes(spells: Spell[], sightings: Sighting[]): Account[] {
  const kept: Spell[] = [];
  for (const spell of spells) {
    if (kept.length === 0 || !isExplained(spell, kept, sightings)) kept.push(spell);
  }
  const rule = winStayLoseShift(kept);
  const others = kept.filter((spell) => !rule?.includes(spell)).map((spell): Account => [spell]);
  return rule ? [rule, ...others] : others;
}

/** To the player this is one rule, along with whatever it has them do after a tie. */
function winStayLoseShift(spells: Spell[]): Account | undefined {
  const find = (name: string) => spells.find(({ situation }) => situation.name === name);
  const [win, loss, tie] = ["after-win", "after-loss", "after-tie"].map(find);
  const stays = ({ counts, total }: Spell) => counts[0] > total / 3;
  if (!win || !loss || !stays(win) || stays(loss)) return undefined;
  return tie ? [win, loss, tie] : [win, loss];
}

/** Whether the habit ends with this spell. The rule outlives a change in what follows a tie. */
export function restsOn(account: Account, spell: Spell): boolean {
  return account.slice(0, 2).includes(spell);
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
