// Finds a guessing game by meeting one number with many first guesses.

import type { Range } from "../../games/guess.ts";
import {
  clausesAt,
  type Example,
  formOf,
  isPraise,
  type Sweep,
  secretsIn,
} from "../reading/hints.ts";
import { numberOf, numbersIn } from "../reading/text.ts";
import { isBroken, isLooping, replyAt, type Turn } from "../reading/turn.ts";
import type { Side } from "../reading/votes.ts";
import type { Player } from "./player.ts";

const SWEEPS = 8;
const WIDE = [1, 9, 100, 1000, 1_000_000];
/** With no hints, every number must be tried, up to this one. */
const MAX_SCANNED = 100;
const MAX_GUESSES = 160;
/** A menu may loop on every number, and a program is allowed only so many loops in all. */
const MAX_LOOPS = 10;

/** One start, and its number. That ends in .5 if no guess is ever called right. */
export interface Swept {
  start: Turn;
  secret: number;
  examples: Example[];
}

export async function sweepAll(
  player: Player,
  path: string[],
  seeds: number[],
  range: Range | undefined,
): Promise<Swept[]> {
  const starts: Turn[] = [];
  const sweeps: Sweep[] = [];
  for (const seed of seeds.slice(0, SWEEPS)) {
    starts.push(await player.start(seed, path));
    sweeps.push(await sweep(player, starts.at(-1) as Turn, range));
    if (player.replayer.isSpent) sweeps.pop();
    const isFlat = sweeps.every((each) => new Set([...each.values()].map(formOf)).size === 1);
    if (sweeps.length === 2 && isFlat) return [];
  }
  const found = secretsIn(sweeps, player.language);
  const secrets =
    found.filter((each) => each !== undefined).length >= sweeps.length / 2
      ? found
      : sweeps.map(onlyEdge);
  const swept = secrets.flatMap((secret, i) => {
    if (secret === undefined) return [];
    const replies = [...(sweeps[i] as Sweep)].filter(
      ([n, turn]) => n === secret || !isBroken(turn),
    );
    const examples = replies.map(([guess, turn]) => ({ guess, turn, side: sideOf(guess, secret) }));
    return { start: starts[i] as Turn, secret, examples };
  });
  if (swept.length >= Math.max(sweeps.length / 2, 2)) return swept;
  return range ? sweepAll(player, path, seeds, undefined) : [];
}

/** Tries guesses until each change from one kind of reply to another is pinned down. */
async function sweep(player: Player, start: Turn, range: Range | undefined): Promise<Sweep> {
  const replies: Sweep = new Map();
  async function form(guess: number): Promise<string> {
    if (!replies.has(guess)) replies.set(guess, await player.try(start, guess));
    return formOf(replies.get(guess) as Turn);
  }
  async function split(low: number, high: number): Promise<void> {
    if (high - low < 2 || replies.size > MAX_GUESSES) return;
    if ((await form(low)) === (await form(high))) return;
    const middle = Math.floor((low + high) / 2);
    await form(middle);
    await split(low, middle);
    await split(middle, high);
  }
  const { min, max } = range ?? { min: 1, max: MAX_SCANNED };
  // A 9 is above most larger numbers, if they are compared as text.
  const inside = [min, min + 1, 9, Math.floor((min + max) / 2), max - 1, max].filter(
    (n) => n >= min && n <= max,
  );
  for (const guess of range ? inside : WIDE) await form(guess);
  // A game with one guess often ends by showing its number.
  const shown = [...replies.values()].flatMap((turn) => numbersIn(replyAt(turn)).map(numberOf));
  const isInside = (n: number) => Number.isInteger(n) && (!range || (n >= min && n <= max));
  for (const guess of shown.filter(isInside).slice(0, 8)) await form(guess);
  for (let next = min; ; next++) {
    const guesses = [...replies.keys()].sort((a, b) => a - b);
    for (const [i, guess] of guesses.entries()) await split(guess, guesses[i + 1] ?? guess);
    const isFound = max - min >= 10 && hasLoneForm(replies);
    const loops = [...replies.values()].filter(isLooping).length;
    if (next > Math.min(max, min + MAX_SCANNED) || isFound || loops > MAX_LOOPS) return replies;
    await form(next);
  }
}

function sideOf(guess: number, secret: number): Side {
  if (guess === secret) return "correct";
  return guess < secret ? "low" : "high";
}

function hasLoneForm(sweep: Sweep): boolean {
  const forms = [...sweep.values()].map(formOf);
  return forms.some((form) => forms.indexOf(form) === forms.lastIndexOf(form));
}

/** Where the replies change, if they do so just once. */
function onlyEdge(sweep: Sweep): number | undefined {
  const guesses = [...sweep.keys()].sort((a, b) => a - b);
  const forms = guesses.map((guess) => formOf(sweep.get(guess) as Turn));
  const [edge, ...more] = guesses.filter((_, i) => i > 0 && forms[i] !== forms[i - 1]);
  return edge !== undefined && more.length === 0 ? edge - 0.5 : undefined;
}

/** Where runs do not repeat, the usual reply to each end of the range stands for its side. */
export async function examplesAtEnds(
  player: Player,
  path: string[],
  { min, max }: Range,
): Promise<Example[]> {
  const examples: Example[] = [];
  for (const [guess, side] of [[min, "low"] as const, [max, "high"] as const]) {
    for (let tries = 0; tries < 3; tries++) {
      const turn = await player.try(await player.start(0, path), guess);
      // The end was the number, and may be so for as long as the clock shows this second.
      if (isPraise(clausesAt(turn), player.language)) await player.nextSecond();
      else if (!isBroken(turn)) examples.push({ guess, side, turn });
    }
  }
  return examples;
}
