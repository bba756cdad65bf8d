// The keys that a prompt offers.

import { MOVE_NAMES, MOVES } from "../../../core/move.ts";
import { MOVE, moveSpelt } from "./words.ts";

/** A key, and the words that say what it is for. */
export interface Offer {
  key: string;
  label: string;
}

const KEY = String.raw`(?<![\w'])(?!or|to|of|is|as|an|in|no|vs|my|by|go|be|do|it|if|at|on|we)(\d|[a-z]{1,2})(?!\w)`;
const LINK = String.raw`['"\])>]* *(?:[-.:=)>\]]+|for|to|is|if)? *`;
const VERB = "(?:(?:for|to|select|choose|choosing|selecting|play|pick|the|a) +)*";
const OPENING = String.raw`[ \t]*(?:[-:=>]+|is|press|type|enter)?[ \t]*[(['"]*`;

/** Each way to set a key beside a move: "1. Rock", "rock (1)", "(r)ock". */
const BEFORE = new RegExp(`${KEY}${LINK}${VERB}['"(]?(${MOVE})\\b`, "gi");
const AFTER = new RegExp(`\\b(${MOVE})['"]?${OPENING}${KEY}`, "gi");
const INITIALS = /[([]r[)\]]|\br\(ock|\br\W+(?:or +)?p\W+(?:or\W+)?s\b/i;
const IN_ORDER = new RegExp(
  String.raw`\b(\d)\W+(\d)\W+(?:or |and )?(\d)\W+for (${MOVE})\W+(${MOVE})\W+(?:or |and )?(${MOVE})`,
  "i",
);

/** Every way to read the keys for rock, paper and scissors from a text, the likeliest first. */
export function keysOffered(text: string): string[][] {
  const plain = text.replace(/[^\n\x20-\x7e]+/g, " ");
  const pairs = (pattern: RegExp, key: number, name: number) =>
    [...plain.matchAll(pattern)].map((match) => ({
      key: `${match[key]}`,
      label: `${match[name]}`,
    }));
  const listed = plain.match(IN_ORDER)?.slice(1) ?? [];
  const inOrder = listed.slice(0, 3).map((key, i) => ({ key, label: `${listed[i + 3]}` }));
  const initials = plain.match(INITIALS)?.[0].includes("R") ? "RPS" : "rps";
  const readings = [pairs(BEFORE, 1, 2), inOrder, pairs(AFTER, 2, 1)].map(byMove);
  if (INITIALS.test(plain)) readings.push([...initials]);
  return readings.filter((keys) => new Set(keys).size === 3 && !keys.includes(""));
}

/** The last key given for each move, since the menu comes after the rules. */
function byMove(offers: Offer[]): string[] {
  const isKey = ({ key, label }: Offer) => key.length === 1 || label[0]?.toLowerCase() === key[0];
  return MOVES.map(
    (move) =>
      offers.filter(isKey).findLast(({ label }) => moveSpelt(label.toLowerCase()) === move)?.key ??
      "",
  );
}

/** The moves' names, as a text last spells them. */
export function namesSpelt(text: string): string[] {
  const spelt = text.match(/[a-z]+/gi) ?? [];
  return MOVES.map(
    (move) => spelt.findLast((word) => moveSpelt(word.toLowerCase()) === move) ?? MOVE_NAMES[move],
  );
}

const KEY_FIRST =
  /(?<![\w'])['"]?(\d|[a-z]|yes|no|quit|exit|stop|end)(?!\w)['"\])>]* *(?:[-.:=)>\]]+|for|to|if) *((?:[a-z]+ ?){1,4})/gi;
const KEY_LAST = /([a-z]+) *(?:[([]|[-:=]+ *)['"]?(\d|[a-z])(?![\w/'])/gi;
const INITIAL = /[([]([a-z])[)\]]([a-z]+)/gi;
const QUOTED = /(?<!\w)['"]([a-z\d]+)['"]/gi;
const ALTERNATIVES = /\b[a-z\d]+(?: *[/|,] *(?:or )?[a-z\d]+| or [a-z\d]+)+/gi;

/** All that a text might be offering, as in "1. Play", "(q)uit", "'easy'" or "yes/no". */
export function offersIn(text: string): Offer[] {
  const all = (pattern: RegExp) => [...text.matchAll(pattern)];
  const alternatives = all(ALTERNATIVES).flatMap(([list]) => list.split(/ *(?:[/|,]|\bor\b) */i));
  const bare = [...all(QUOTED).map(([, word]) => `${word}`), ...alternatives.filter(Boolean)];
  const keyFirst = all(KEY_FIRST).map(([, key, label]) => [key, label]);
  const offers = [
    ...keyFirst,
    ...all(INITIAL).map(([, key, rest]) => [key, `${key}${rest}`]),
    ...(keyFirst.length > 1 ? [] : all(KEY_LAST).map(([, label, key]) => [key, label])),
    ...bare.map((word) => [word, word]),
  ];
  return offers.map(([key, label]) => ({ key: `${key}`, label: `${label}`.toLowerCase().trim() }));
}
