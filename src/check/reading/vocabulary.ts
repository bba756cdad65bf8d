// What words mean. A language is a list of words for each meaning, and nothing more.

import { groupBy } from "../../core/groups.ts";
import { memoized } from "../../core/memoized.ts";
import { MOVE_NAMES, type Move } from "../../core/move.ts";
import { LANGUAGE_FILES } from "./languages/index.ts";
import { tokensOf } from "./text.ts";

/** docs/assignments.md says what each is for. */
export const MEANINGS = [
  ...MOVE_NAMES,
  ...(["other-move", "you", "computer", "me", "against", "have"] as const),
  ...(["winner", "win", "lose", "you-win", "you-lose", "tie", "good", "bad", "not"] as const),
  ...(["high", "low", "higher", "lower", "too", "more"] as const),
  ...(["guess-is", "number-is", "advice", "neutral"] as const),
  ...(["yes", "no", "quit", "or", "range", "pause", "name", "seed"] as const),
];
export type Meaning = (typeof MEANINGS)[number];

/** A word or a phrase. A "*" at its end stands for any ending. */
export type Entry = [meaning: Meaning, phrase: string];

/** An entry where it was found. `start` and `end` count tokens. */
export interface Found {
  meaning: Meaning;
  start: number;
  end: number;
}

interface Pattern {
  meaning: Meaning;
  tokens: string[];
  /** Its last token may have any ending. */
  isStem: boolean;
}

export class Language {
  private readonly byInitial: Map<string, Pattern[]>;
  /** Matches a move with no space before the next word, as in "rockyou won". */
  private readonly glued: RegExp;

  constructor(readonly entries: Entry[]) {
    const patterns = entries
      .map(([meaning, phrase]) => ({
        meaning,
        tokens: /^[<>+]$/.test(phrase) ? [phrase] : tokensOf(phrase),
        isStem: phrase.endsWith("*"),
      }))
      .filter(({ tokens }) => tokens.length > 0)
      .sort((a, b) => b.tokens.length - a.tokens.length);
    this.byInitial = groupBy(patterns, ({ tokens }) => `${tokens[0]?.charAt(0)}`);
    const moves = MOVE_NAMES.flatMap((name) => this.wordsFor(name)).flatMap(tokensOf);
    const words = patterns.flatMap(({ tokens }) => tokens[0]?.match(/^\p{L}{2,}/u) ?? []);
    this.glued = new RegExp(`^(${moves.join("|")})(${words.join("|")})$`);
  }

  tokensOf(text: string): string[] {
    return tokensOf(text).flatMap((token) => token.match(this.glued)?.slice(1) ?? token);
  }

  /** Where the text has words with these meanings, in order. The longest phrase wins. */
  find(text: string, meanings: readonly Meaning[]): Found[] {
    const found: Found[] = [];
    for (const each of this.allIn(text)) {
      const isFree = each.start >= (found.at(-1)?.end ?? 0);
      if (isFree && meanings.includes(each.meaning)) found.push(each);
    }
    return found;
  }

  /** Every entry that a text has, by its place and then longest first. */
  private readonly allIn = memoized((text): Found[] => {
    const tokens = this.tokensOf(text);
    return tokens.flatMap((token, start) => {
      const patterns = this.byInitial.get(token.charAt(0)) ?? [];
      const here = patterns.filter((pattern) => isAt(tokens, start, pattern));
      return here.map(({ meaning, tokens }) => ({ meaning, start, end: start + tokens.length }));
    });
  });

  has(text: string, ...meanings: Meaning[]): boolean {
    return this.find(text, meanings).length > 0;
  }

  /** An emoji beside a word is only decoration, and may be the wrong one. */
  movesIn(text: string): Move[] {
    const inWords = this.find(text.replace(/\p{Extended_Pictographic}/gu, " "), MOVE_NAMES);
    const found = inWords.length > 0 ? inWords : this.find(text, MOVE_NAMES);
    return found.flatMap(({ meaning }) => moveNamed(meaning) ?? []);
  }

  /** With one sign for every move, so that "rock wins" and "paper wins" are the same. */
  withoutMoves(clause: string): string {
    const tokens = this.tokensOf(clause);
    for (const { start } of this.find(clause, MOVE_NAMES)) tokens[start] = "@";
    return tokens.join(" ");
  }

  /** The whole words for a meaning, as they could be typed. */
  wordsFor(meaning: Meaning): string[] {
    const words = this.entries.filter((entry) => entry[0] === meaning).map((entry) => entry[1]);
    return [...new Set(words.filter((word) => /^\p{L}+$/u.test(word)))];
  }
}

function isAt(tokens: string[], start: number, pattern: Pattern) {
  return pattern.tokens.every((word, i) => {
    const isStem = pattern.isStem && i === pattern.tokens.length - 1;
    return isStem ? tokens[start + i]?.startsWith(word) : tokens[start + i] === word;
  });
}

export function moveNamed(meaning: Meaning): Move | undefined {
  const move = (MOVE_NAMES as readonly string[]).indexOf(meaning);
  return move < 0 ? undefined : (move as Move);
}

/** From the text after the "=" of a line such as "win = win, wins, won". */
export function entriesFor(meaning: Meaning, list: string): Entry[] {
  return list.split(",").map((phrase) => [meaning, phrase.trim()]);
}

function languageIn(file: string): Language {
  const lines = [...file.matchAll(/^(\S+) = (.*)$/gm)];
  return new Language(lines.flatMap(([, name, list]) => entriesFor(name as Meaning, `${list}`)));
}

const LANGUAGES = LANGUAGE_FILES.map(languageIn);

/** The languages that we ship, and the words that a teacher has added. */
export class Vocabulary {
  /** For prompts, which are too short to show their language. */
  readonly all: Language;
  readonly choices: Language[];

  constructor(added: Entry[] = []) {
    const english = LANGUAGES[0]?.entries ?? [];
    this.all = new Language([...added, ...LANGUAGES.flatMap(({ entries }) => entries)]);
    this.choices = LANGUAGES.map(({ entries }) => new Language([...added, ...entries, ...english]));
  }

  /** The language that knows most of a text, since one word can mean two things in two. */
  languageOf(text: string): Language {
    const known = (language: Language) => {
      const tokens = language.tokensOf(text);
      const words = language
        .find(text, MEANINGS)
        .flatMap(({ start, end }) => tokens.slice(start, end));
      return [...new Set(words)].filter(({ length }) => length > 2).join("").length;
    };
    const scores = this.choices.map(known);
    return this.choices[scores.indexOf(Math.max(...scores))] as Language;
  }
}
