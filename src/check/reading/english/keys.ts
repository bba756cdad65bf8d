// The keys that a prompt offers.

import { MOVE_NAMES, MOVES } from "../../../core/move.ts";
import { MOVE, moveSpelt } from "./words.ts";

/** A key, and the words that say what it is for. */
export interface Offer {
  key: string;
  label: string;
}

const SHORT_WORD = "(?:or|to|of|is|as|an|in|no|vs|my|by|go|be|do|it|if|at|on|we)";
const KEY = String.raw`(?<!\w'?)(?!${SHORT_WORD})(?<key>\d|[a-z]{1,2})(?!\w)`;
const NAME = `(?<label>${MOVE})`;
const LINK = String.raw`['"\])>]* *(?:[-.:=)>\]]+|for|to|is|if)? *`;
const VERB = "(?:(?:for|to|select|choose|choosing|selecting|play|pick|the|a) +)*";
const OPENING = String.raw`[ \t]*(?:[-:=>]+|is|press|type|enter)?[ \t]*[(['"]*`;
const threeOf = (item: string) => String.raw`(${item})\W+(${item})\W+(?:or |and )?(${item})`;

// The ways to set a key beside a move: "1. Rock", "rock (1)", "1, 2 or 3 for rock, …", "(r)ock".
const KEY_THEN_MOVE = new RegExp(`${KEY}${LINK}${VERB}['"(]?${NAME}\\b`, "gi");
const MOVE_THEN_KEY = new RegExp(`\\b${NAME}['"]?${OPENING}${KEY}`, "gi");
const IN_ORDER = new RegExp(String.raw`\b${threeOf("\\d")}\W+for ${threeOf(MOVE)}`, "i");
const INITIALS = /[([]r[)\]]|\br\(ock|\br\W+(?:or +)?p\W+(?:or\W+)?s\b/i;

/** Every way to read the keys for rock, paper and scissors from a text, the likeliest first. */
export function keysOffered(text: string): string[][] {
  const plain = text.replace(/[^\n\x20-\x7e]+/g, " ");
  const listed = plain.match(IN_ORDER)?.slice(1) ?? [];
  const inOrder = listed.slice(0, 3).map((key, i) => ({ key, label: `${listed[i + 3]}` }));
  const offers = [offersBy(KEY_THEN_MOVE, plain), inOrder, offersBy(MOVE_THEN_KEY, plain)];
  const readings = offers.map(keyForEachMove);
  const [initials] = plain.match(INITIALS) ?? [];
  if (initials) readings.push([...(initials.includes("R") ? "RPS" : "rps")]);
  return readings.filter((keys) => new Set(keys).size === 3 && !keys.includes(""));
}

function offersBy(pattern: RegExp, text: string): Offer[] {
  return [...text.matchAll(pattern)].map(({ groups }) => ({
    key: `${groups?.key}`,
    label: `${groups?.label}`.toLowerCase().trim(),
  }));
}

/** The last one given, since the menu comes after the rules. Two letters begin as the move does. */
function keyForEachMove(offers: Offer[]): string[] {
  const keys = offers.filter(({ key, label }) => key.length === 1 || label[0] === key[0]);
  const lastFor = (move: number) => keys.findLast(({ label }) => moveSpelt(label) === move);
  return MOVES.map((move) => lastFor(move)?.key ?? "");
}

/** The moves' names, as a text last spells them. */
export function namesSpelt(text: string): string[] {
  const spelt = text.match(/[a-z]+/gi) ?? [];
  return MOVES.map(
    (move) => spelt.findLast((word) => moveSpelt(word) === move) ?? MOVE_NAMES[move],
  );
}

const ANY_KEY = String.raw`(?<!\w'?)['"]?(?<key>\d|[a-z]|yes|no|quit|exit|stop|end)(?!\w)`;
const PURPOSE = String.raw`['"\])>]* *(?:[-.:=)>\]]+|for|to|if) *(?<label>(?:[a-z]+ ?){1,4})`;
const KEY_FIRST = new RegExp(ANY_KEY + PURPOSE, "gi");
const KEY_LAST = /(?<label>[a-z]+) *(?:[([]|[-:=]+ *)['"]?(?<key>\d|[a-z])(?![\w/'])/gi;
const INITIAL = /[([](?<key>[a-z])[)\]](?<label>[a-z]+)/gi;
const QUOTED = /(?<=(?<!\w)['"])[a-z\d]+(?=['"])/gi;
const ALTERNATIVES = /\b[a-z\d]+(?: *[/|,] *(?:or )?[a-z\d]+| or [a-z\d]+)+/gi;

/** All that a text might be offering, as in "1. Play", "(q)uit", "'easy'" or "yes/no". */
export function offersIn(text: string): Offer[] {
  const keyFirst = offersBy(KEY_FIRST, text);
  const keyLast = keyFirst.length > 1 ? [] : offersBy(KEY_LAST, text);
  const initials = offersBy(INITIAL, text).map(({ key, label }) => ({
    key,
    label: key.toLowerCase() + label,
  }));
  const lists = text.match(ALTERNATIVES) ?? [];
  const listed = lists.flatMap((list) => list.split(/ *(?:[/|,]|\bor\b) */i)).filter(Boolean);
  const words = [...(text.match(QUOTED) ?? []), ...listed];
  const bare = words.map((key) => ({ key, label: key.toLowerCase() }));
  return [...keyFirst, ...initials, ...keyLast, ...bare];
}
