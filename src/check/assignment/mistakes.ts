// Mistakes in a teacher's file, which would otherwise be blamed on every student.

import { tidy } from "../../core/answers.ts";
import {
  type GameKind,
  isMessage,
  KEY_NAMES,
  namesIn,
  refuse,
  type Setting,
  TAKES_ARGUMENT,
} from "./format.ts";

const SINGLE = [
  "game",
  "words",
  "keys",
  "layout",
  "rounds",
  "ties",
  "guesses",
  "case",
  "function-lines",
];
const REQUIRED = /^(rock|paper|scissors)-key$|^(rounds|min|max|ask)$/;
const BLANKS = {
  moves: ["player", "computer", "round", "wins", "losses", "ties", "any"],
  guess: ["secret", "guesses", "any"],
};
export const SCENARIO_BLANKS = {
  moves: ["player", "computer", "any"],
  guess: ["guess", "secret", "any"],
};

export function checkSettings(
  settings: Setting[],
  game: GameKind,
  hasScenarios: boolean,
  file: string,
) {
  const names = namesIn(game, hasScenarios);
  for (const setting of settings) checkSetting(setting, names, game);
  const given = settings.filter(({ text }) => text !== "");
  const has = (name: string) => given.some((setting) => setting.name === name);
  const stopsByKey = given.some(({ name, text }) => name === "rounds" && /quit/i.test(text));
  const needed = [
    ...names.filter((name) => REQUIRED.test(name)),
    ...(has("again") ? ["yes-key"] : []),
    ...(has("again") || stopsByKey ? ["no-key"] : []),
  ];
  const missing = needed.find((name) => !has(name));
  const empty = settings.find(({ name }) => name === missing);
  if (missing) refuse(empty ?? { place: file }, `'${missing}' needs a text`);
  checkSingle(given.filter(({ name }) => SINGLE.includes(name)));
  checkDistinct(given.filter(({ name }) => [...KEY_NAMES, "bad-key"].includes(name)));
  checkDistinct(given.filter(({ name }) => /^(yes|no)-key$/.test(name)));
}

function checkSetting(setting: Setting, names: string[], game: GameKind): void {
  const { name, text, argument } = setting;
  if (!names.includes(name)) {
    const isNamed = namesIn(game, false).includes(name);
    if (isNamed) refuse(setting, `a file with scenarios has no '${name}'. Change them instead`);
    refuse(setting, `unknown name '${name}'. Names: ${names.join(", ")}`);
  }
  if (argument && !TAKES_ARGUMENT.includes(name)) refuse(setting, `expected '=' after '${name}'`);
  if (isMessage(setting)) checkBlanks(text, BLANKS[game], setting);
}

export function checkBlanks(text: string, blanks: string[], where: { place?: string }): void {
  const open = blanks.find((blank) => new RegExp(`\\{${blank}(?![\\w}/])`).test(text));
  if (open) refuse(where, `the blank {${open}} has no closing brace`);
  for (const [, blank = ""] of text.matchAll(/\{(\w*)\}/g)) {
    if (blanks.includes(blank)) continue;
    refuse(where, `unknown blank {${blank}}. Blanks: {${blanks.join("}, {")}}`);
  }
}

function checkSingle(settings: Setting[]): void {
  for (const setting of settings) {
    const first = settings.find(({ name }) => name === setting.name);
    if (first !== setting) refuse(setting, `'${setting.name}' is already set, at ${first?.place}`);
  }
}

/** A key with two meanings would fail every program. */
function checkDistinct(keys: Setting[]): void {
  for (const key of keys) {
    const twin = keys.find(({ name, text }) => name !== key.name && tidy(text) === tidy(key.text));
    if (twin) refuse(key, `'${key.text}' is both a ${key.name} and a ${twin.name}`);
  }
}
