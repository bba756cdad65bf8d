// Slips in a teacher's file, which would otherwise be blamed on every student.

import { tidy } from "../../core/answers.ts";
import { isMessage, type Phrase, refuse } from "./format.ts";

const KEYS = ["rock-key", "paper-key", "scissors-key", "bad-key"];
const SINGLE = ["game", "words", "rounds", "ties", "guesses", "case", "function-lines"];
const REQUIRED = /^(rock|paper|scissors)(-key)?$|^(rounds|min|max|ask)$/;
const BLANKS_OF_MOVES = ["player", "computer", "round", "wins", "losses", "ties", "any"];
const BLANKS_OF_GUESS = ["secret", "guesses", "any"];

/** `names` are those that its game has. */
export function checkPhrases(phrases: Phrase[], names: string[], file: string): void {
  for (const phrase of phrases) checkPhrase(phrase, names);
  const given = phrases.filter(({ text }) => text !== "");
  const has = (name: string) => given.some((phrase) => phrase.name === name);
  const stopsByKey = given.some(({ name, text }) => name === "rounds" && /quit/i.test(text));
  const needed = [
    ...names.filter((name) => REQUIRED.test(name)),
    ...(has("again") ? ["yes-key"] : []),
    ...(has("again") || stopsByKey ? ["no-key"] : []),
  ];
  const missing = needed.find((name) => !has(name));
  const empty = phrases.find(({ name }) => name === missing);
  if (missing) refuse(empty ?? { place: file }, `'${missing}' needs a text`);
  checkSingle(given.filter(({ name }) => SINGLE.includes(name)));
  checkDistinct(given.filter(({ name }) => KEYS.includes(name)));
  checkDistinct(given.filter(({ name }) => /^(yes|no)-key$/.test(name)));
}

function checkPhrase(phrase: Phrase, names: string[]): void {
  const { name, text, typed } = phrase;
  if (!names.includes(name)) refuse(phrase, `unknown name '${name}'. Names: ${names.join(", ")}`);
  if (typed && name !== "answer") refuse(phrase, `expected '=' after '${name}'`);
  if (!isMessage(phrase)) return;
  const blanks = names.includes("min") ? BLANKS_OF_GUESS : BLANKS_OF_MOVES;
  const open = blanks.find((blank) => new RegExp(`\\{${blank}(?![\\w}/])`).test(text));
  if (open) refuse(phrase, `the blank {${open}} has no closing brace`);
  for (const [, blank = ""] of text.matchAll(/\{(\w*)\}/g)) {
    if (blanks.includes(blank)) continue;
    refuse(phrase, `unknown blank {${blank}}. Blanks: {${blanks.join("}, {")}}`);
  }
}

function checkSingle(settings: Phrase[]): void {
  for (const setting of settings) {
    const first = settings.find(({ name }) => name === setting.name);
    if (first !== setting) refuse(setting, `'${setting.name}' is already set, at ${first?.place}`);
  }
}

/** A key with two meanings would fail every program. */
function checkDistinct(keys: Phrase[]): void {
  for (const key of keys) {
    const twin = keys.find(({ name, text }) => name !== key.name && tidy(text) === tidy(key.text));
    if (twin) refuse(key, `'${key.text}' is both a ${key.name} and a ${twin.name}`);
  }
}
