// A wording file: the keys, prompts and messages of one course's version of a game.

import { parseWholeNumber, tidy } from "../../core/answers.ts";
import { Refusal } from "../../core/refusal.ts";
import { RANGE_LIMIT, type Range } from "../../games/guess.ts";
import { defaultWording } from "./default-wordings.ts";

/** One line of the file. */
export interface Phrase {
  name: string;
  text: string;
  /** What to type, where the name is `answer`. */
  reply: string;
  /** The file and line, for a message. */
  place: string;
}

const MOVE_KEYS = ["rock-key", "paper-key", "scissors-key"];
const SETTINGS = /-key$|^(rock|paper|scissors|min|max)$/;
const REQUIRED = /^(rock|paper|scissors|yes|no)(-key)?$|^(min|max|ask|too-high|too-low|correct)$/;
const BLANKS_OF_MOVES = ["player", "computer", "round", "wins", "losses", "ties", "any"];
const BLANKS_OF_GUESS = ["secret", "guesses", "any"];

export class Wording {
  /** Whether it says just what our own game says. */
  readonly isOurs: boolean;
  private readonly phrases: Phrase[];

  constructor(
    readonly game: string,
    file = "",
    source = "",
  ) {
    const ours = parsePhrases("", defaultWording(game));
    const theirs = parsePhrases(file, source);
    for (const phrase of theirs) checkPhrase(phrase, ours);
    const kept = ours.filter(({ name }) => !theirs.some((phrase) => phrase.name === name));
    this.phrases = [...theirs, ...kept].filter(({ text }) => text !== "");
    this.isOurs = contents(this.phrases) === contents(ours);
    this.checkKeys();
  }

  /** All that a program prints, as against what is typed or is a setting. */
  get messages(): Phrase[] {
    return this.phrases.filter(({ name }) => !SETTINGS.test(name));
  }

  get range(): Range {
    return { min: Number(this.text("min")), max: Number(this.text("max")) };
  }

  get badKeys(): string[] {
    const { min, max } = this.range;
    const fill = (key: string) =>
      key.replace("{below}", `${min - 1}`).replace("{above}", `${max + 1}`);
    return this.texts("bad-key").map(fill);
  }

  has(name: string): boolean {
    return this.texts(name).length > 0;
  }

  /** Whether one of the named messages has this blank in it. With no names, any message. */
  shows(blank: string, ...names: string[]): boolean {
    const named = this.messages.filter(({ name }) => names.length === 0 || names.includes(name));
    return named.some(({ text }) => text.includes(`{${blank}}`));
  }

  text(name: string): string {
    return this.texts(name)[0] ?? "";
  }

  texts(name: string): string[] {
    return this.phrases.filter((phrase) => phrase.name === name).map(({ text }) => text);
  }

  /** A key with two meanings would fail every program. */
  private checkKeys(): void {
    const keys = this.phrases.filter(({ name }) => [...MOVE_KEYS, "bad-key"].includes(name));
    for (const key of keys) {
      const twin = keys.find(
        ({ name, text }) => name !== key.name && tidy(text) === tidy(key.text),
      );
      if (twin) refuse(key, `'${key.text}' is both a ${key.name} and a ${twin.name}`);
    }
    const end = this.phrases.find(({ name }) => name === "min" || name === "max");
    if (end && this.range.min >= this.range.max) refuse(end, "min must be below max");
  }
}

function parsePhrases(file: string, source: string): Phrase[] {
  return source.split(/\r\n?|\n/).flatMap((line, i) => {
    const place = `${file}:${i + 1}`;
    if (/^\s*(#|$)/.test(line)) return [];
    if (/[\0\uFFFD]/.test(line))
      refuse({ place }, "this is not UTF-8 text. Save the file as UTF-8");
    const [, name, reply = "", text = ""] =
      line.trim().match(/^([^\s=]+)\s*(.*?)\s*=\s*(.*)$/) ?? [];
    if (name === undefined) refuse({ place }, "expected 'name = text'");
    return { name: tidy(name), text: text.replace(/^["“](.*)["”]$/, "$1"), reply, place };
  });
}

function checkPhrase(phrase: Phrase, ours: Phrase[]): void {
  const { name, text, reply } = phrase;
  const names = new Set([...ours.map((known) => known.name), "answer"]);
  if (!names.has(name)) refuse(phrase, `unknown name '${name}'. Names: ${[...names].join(", ")}`);
  if (reply && name !== "answer") refuse(phrase, `expected '=' after '${name}'`);
  if (text === "" && REQUIRED.test(name)) refuse(phrase, `'${name}' needs a text`);
  if (/^(min|max)$/.test(name) && parseWholeNumber(text, 0, RANGE_LIMIT) === undefined) {
    refuse(phrase, `'${name}' must be a whole number from 0 to ${RANGE_LIMIT}`);
  }
  if (SETTINGS.test(name)) return;
  const blanks = names.has("min") ? BLANKS_OF_GUESS : BLANKS_OF_MOVES;
  for (const [, blank = ""] of text.matchAll(/\{(\w*)\}/g)) {
    if (blanks.includes(blank)) continue;
    refuse(phrase, `unknown blank {${blank}}. Blanks: {${blanks.join("}, {")}}`);
  }
}

function contents(phrases: Phrase[]): string {
  const said = phrases.filter(({ text }) => text !== "");
  return `${said.map(({ name, text }) => `${name}=${text}`).sort()}`;
}

function refuse({ place }: { place: string }, mistake: string): never {
  throw new Refusal(`${place}: ${mistake}.`);
}
