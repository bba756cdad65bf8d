// A message with blanks, such as "You won {wins} rounds.", and three ways to find it in a line.

import type { Phrase } from "./wording.ts";

/** A message that was found in a line, and what stood in its blanks. */
export interface Sighting {
  name: string;
  blanks: [blank: string, value: string][];
  /** Where in the line it begins. */
  at: number;
}

export interface Line {
  text: string;
  /** The message that it is, to the letter. */
  exact: Template | undefined;
  sightings: Sighting[];
  /** It only looks like a message, so it may have been misread. */
  isDoubtful: boolean;
}

const BLANK = /\{(\w+)\}/;
const MOVE_BLANKS = ["player", "computer"];

/** Lower-case words with no accents, one space apart, and "|" where a sentence ends. */
export function simplify(text: string): string {
  const plain = text.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  const sentences = plain
    .toLowerCase()
    .replace(/\.{2,}|\|/g, " ")
    .replace(/[.!?。]+/g, " | ");
  return sentences.replace(/[^\p{L}\p{N}\p{So}|]+/gu, " ").trim();
}

export function wordsOf(text: string): string[] {
  return simplify(text).match(/[^ |]+/g) ?? [];
}

export function isUnknown({ text, sightings }: Line): boolean {
  return sightings.length === 0 && wordsOf(text).length > 0;
}

export class Template {
  /** The blanks that hold a fact, in order. */
  readonly blanks: string[];
  /** Its own words, without the blanks. */
  readonly words: string;
  /** Matches a whole line, to the letter. */
  readonly exact: RegExp;
  /** Matches anywhere in a simplified line. */
  readonly loose: RegExp;

  constructor(
    readonly phrase: Phrase,
    moveNames: string[],
  ) {
    // Splitting on a group leaves text at the even places, and blanks at the odd ones.
    const parts = phrase.text.trim().normalize().split(BLANK);
    const isBlank = (i: number) => i % 2 === 1;
    this.blanks = parts.filter((part, i) => isBlank(i) && part !== "any");
    this.words = wordsOf(parts.filter((_, i) => !isBlank(i)).join(" ")).join(" ");

    const exactNames = moveNames.map(literally);
    const exact = parts.map((part, i) =>
      isBlank(i) ? pattern(part, exactNames) : literally(part),
    );
    this.exact = new RegExp(`^${exact.join("")}$`);

    const looseNames = moveNames.map((name) => wordsOf(name).join(" "));
    const loose = parts.flatMap((part, i) =>
      isBlank(i) ? pattern(part, looseNames) : wordsOf(part),
    );
    const inner = loose.join("[ |]*").replace(/^\.\*\?(\[ \|\]\*)?/, "");
    this.loose = new RegExp(`(?<![a-z0-9])${inner}(?![a-z0-9])`);
  }

  sighting(values: string[], at = 0): Sighting {
    const blanks = this.blanks.map((blank, i): [string, string] => [blank, values[i] ?? ""]);
    return { name: this.phrase.name, blanks, at };
  }
}

function pattern(blank: string, moveNames: string[]): string {
  if (blank === "any") return ".*?";
  return MOVE_BLANKS.includes(blank) ? `(${moveNames.join("|")})` : "(\\d+)";
}

function literally(text: string): string {
  return text.normalize().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** The Sørensen–Dice coefficient of two texts' pairs of letters: from 0 to 1 for the same. */
export function likeness(a: string, b: string): number {
  const pairs = (text: string) => new Set([...text].slice(1).map((_, i) => text.slice(i, i + 2)));
  const [first, second] = [pairs(a), pairs(b)];
  const shared = [...first].filter((pair) => second.has(pair));
  return (2 * shared.length) / (first.size + second.size || 1);
}
