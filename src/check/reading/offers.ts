// What a prompt offers: options to type, keys for the moves, or a range of numbers.

import { MOVE_NAMES, MOVES, type Move } from "../../core/move.ts";
import type { Range } from "../../games/guess.ts";
import { linesOf, numberOf, promptOf, tokensOf } from "./text.ts";
import { type Language, moveNamed } from "./vocabulary.ts";

/** Matches the key at the start of a menu's line: "1. Play", "[2] Quit", "a) Easy". */
const MENU_ITEM = /^[[(|]?\s*(\d|\p{L})\s*(?:[\]).:=>|–-]|\s(?=\p{Lu}))/u;
/** Matches a word in quotes or brackets: 'easy', (q)uit. */
const MARKED = /['"«“]([\p{L}\d]+)['"»”]|[[(<]([\p{L}\d])[\])>]/gu;
/** Matches a list of options: "y/n", "easy, medium or hard" in brackets. */
const LIST = /[\p{L}\d]+(?:\s*[/|\\]\s*[\p{L}\d]+)+|(?<=[[(])[^()[\]]{1,40}(?=[\])])/gu;
/** Matches a digit or a letter that stands alone. */
const LONE = /(?<![\p{L}\d'’])[\p{L}\d](?![\p{L}\d'’])/gu;
const NUMBER = String.raw`-?\d+(?:[,.]\d{3})*`;
const RANGE = new RegExp(
  String.raw`(?<![\d.])(?=(${NUMBER})([^\d\n]{1,12}?)(?<![\d.])(${NUMBER})(?!\d))`,
  "g",
);

/** Less those of a drawing, which are long, have no words, and may have an "(o)". */
function lastLinesOf(text: string): string[] {
  const isDrawing = (line: string) => line.length > 20 && !/\p{L}{3}/u.test(line);
  return linesOf(text)
    .slice(-10)
    .filter((line) => !isDrawing(line));
}

/** The words after each key of a menu. One line alone is no menu. */
export function menuIn(text: string): Map<string, string[]> {
  const items = lastLinesOf(text).flatMap((line) => {
    const [start = "", key] = line.match(MENU_ITEM) ?? [];
    return key ? [[key, tokensOf(line.slice(start.length))] as const] : [];
  });
  return new Map(items.length > 1 ? items : []);
}

/** The options that a text offers, as they are written, in order. */
export function optionsIn(text: string, language: Language): string[] {
  const lines = lastLinesOf(text);
  const menu = [...menuIn(text).keys()];
  // Brackets in a menu's line, as in "3. Hard (3 chances)", hold no options.
  const isItem = (line: string) => menu.length > 0 && MENU_ITEM.test(line);
  const near = lines
    .slice(-2)
    .filter((line) => !isItem(line))
    .join("\n");
  const marked = [...lines.join("\n").matchAll(MARKED)].map(
    ([, quoted, key]) => `${quoted ?? key}`,
  );
  const listed = (near.match(LIST) ?? []).flatMap((list) => list.match(/[\p{L}\d]+/gu) ?? []);
  const digits = promptOf(text).match(/(?<!\d)\d(?!\d)/g) ?? [];
  const several = (list: string[]) => (list.length > 1 ? list : []);
  // In "'easy' or hard", the quotes have been forgotten on one.
  const prompt = marked.length === 1 ? promptOf(text).replace(/['"«»“”]/g, "") : promptOf(text);
  const joined = alternativesIn(prompt, language);
  return [...new Set([menu, marked, listed, several(digits), joined].flat())];
}

/** The words of "easy, medium or hard". */
function alternativesIn(prompt: string, language: Language): string[] {
  const word = String.raw`[\p{L}\d]+`;
  const or = language.wordsFor("or").join("|");
  const list = new RegExp(`((?:${word}, )*${word}),? (?:${or}) (${word})`, "iu");
  const [, first, last] = prompt.match(list) ?? [];
  if (!first || !last) return [];
  // In "Level, easy or hard?", the first word is not like the others.
  const kindOf = (text: string) => [/^\d/, /^\p{Lu}/u].findIndex((kind) => kind.test(text));
  const words = first.split(", ");
  return [
    ...words.filter((each, i) => i === words.length - 1 || kindOf(each) === kindOf(last)),
    last,
  ];
}

/** Every word of the last lines, nearest first. One of them may be an option that is not marked. */
export function wordsNearPrompt(text: string): string[] {
  const lines = linesOf(text).slice(-5).reverse();
  return [...new Set(lines.flatMap((line) => line.match(/[\p{L}\d]+/gu) ?? []))];
}

export function loneKeysIn(text: string): string[] {
  return text.match(LONE) ?? [];
}

/** The words for yes and no that a prompt offers, if it offers both. */
export function yesAndNoIn(text: string, language: Language): [string, string] | undefined {
  const options = optionsIn(text, language);
  // Among r, p and s, the "s" is no Spanish yes, and a lone "o" may be the Spanish "or".
  if (options.some((option) => /^p$/i.test(option))) return undefined;
  const unmarked = wordsNearPrompt(promptOf(text)).filter(
    (word) => !language.has(word, "or", "range") || word === "y",
  );
  const words = [...options, ...unmarked];
  const offered = (meaning: "yes" | "no") => words.find((word) => language.has(word, meaning));
  const [yes, no] = [offered("yes"), offered("no")];
  return yes && no ? [yes, no] : undefined;
}

/** The words for rock, paper and scissors, as a text last spells them. */
export function moveWordsIn(text: string, language: Language): string[] | undefined {
  const words = text.replace(/[()[\]]/g, "").match(/\p{L}+/gu) ?? [];
  const spelled = MOVES.flatMap(
    (move) => words.findLast((word) => language.movesIn(word)[0] === move) ?? [],
  );
  return spelled.length === 3 ? spelled : undefined;
}

/** The move for each key, from the shortest stretch of a text that has all three of both. */
export function movesListed(text: string, keys: string[], language: Language): Move[] | undefined {
  const tokens = language.tokensOf(text);
  const named = new Map(
    language.find(text, MOVE_NAMES).map((f) => [f.start, moveNamed(f.meaning)]),
  );
  const plainKeys = keys.map((key) => tokensOf(key)[0]);
  let best: { length: number; moves: Move[] } | undefined;
  for (let start = 0; start < tokens.length; start++) {
    const [keyOrder, moveOrder] = [new Set<number>(), new Set<Move>()];
    let end = start;
    for (; end < tokens.length && keyOrder.size + moveOrder.size < 6; end++) {
      if (plainKeys.includes(tokens[end])) keyOrder.add(plainKeys.indexOf(tokens[end]));
      if (named.has(end)) moveOrder.add(named.get(end) as Move);
    }
    if (keyOrder.size + moveOrder.size < 6 || end - start > (best?.length ?? Infinity)) continue;
    const moves = keys.map((_, key) => [...moveOrder][[...keyOrder].indexOf(key)] as Move);
    best = { length: end - start, moves };
  }
  return best?.moves;
}

/** Each range that a text states, such as "from 1 to 100" or "[0, 9]". */
export function rangesIn(text: string, language: Language): Range[] {
  return [...text.matchAll(RANGE)].flatMap(([, first = "", between = "", last = ""]) => {
    const isDash = /^\s*(-+|–|~|\.\.+|…|,)\s*$/.test(between);
    const [joiner] = language.find(between, ["range"]);
    const isJoined = joiner?.start === 0 && joiner.end === tokensOf(between).length;
    const [min, max] = [first, last].map((number) => numberOf(number.replace(".", ",")));
    return (isDash || isJoined) && Number(min) < Number(max) ? [{ min, max } as Range] : [];
  });
}
