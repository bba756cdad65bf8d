// What a course asks of a program: its rules, its keys and its words.

import { parseWholeNumber, tidy } from "../../core/answers.ts";
import { LOSS, type Outcome, TIE, WIN } from "../../core/move.ts";
import { Refusal } from "../../core/refusal.ts";
import { RANGE_LIMIT } from "../../games/guess.ts";
import type { Hint } from "../../games/steps.ts";
import { type CodeRule, codeRulesIn } from "./code-rules.ts";
import { formatPhrases, isMessage, namesIn, type Phrase, parsePhrases, refuse } from "./format.ts";
import { OURS } from "./ours/index.ts";
import { pointsIn } from "./points.ts";
import type { MoveRules, NumberRules, Rules } from "./rules.ts";
import { checkPhrases } from "./slips.ts";

export const GAME_NAMES = { moves: "rock-paper-scissors", numbers: "guess" } as const;

export const KEY_NAMES = ["rock-key", "paper-key", "scissors-key"] as const;
export const OUTCOME_NAMES = { [WIN]: "win", [LOSS]: "loss", [TIE]: "tie" };
export const VERDICT_NAMES = { [WIN]: "won", [LOSS]: "lost", [TIE]: "tied" };
export const HINT_NAMES = { lower: "too-high", higher: "too-low", correct: "correct" };

/** What the message with this name says of a round or a game. */
export function outcomeNamed(name: string): Outcome | undefined {
  const outcomes: Outcome[] = [WIN, LOSS, TIE];
  return outcomes.find((each) => OUTCOME_NAMES[each] === name || VERDICT_NAMES[each] === name);
}

export function hintNamed(name: string): Hint | undefined {
  return (Object.keys(HINT_NAMES) as Hint[]).find((hint) => HINT_NAMES[hint] === name);
}

const ROUNDS = /^(?:(first to|best of) )?(\d+|asked)$/;
const UNTIL: Record<string, [MoveRules["until"], number]> = {
  "until a win": ["first to", 1],
  "until the player wins": ["player wins", 1],
  "until quit": ["quit", 1],
};
const MAX_COUNT = 50;

export class Assignment {
  readonly game: Rules["game"];
  readonly phrases: Phrase[];
  readonly hasExactWords: boolean;
  readonly takesEitherCase: boolean;
  /** Our handouts also say how lines are laid out, which a file cannot. */
  readonly hasOurWords: boolean;
  /** What the checks are worth, for those that are not worth 1. */
  readonly points: Map<string, number>;
  readonly codeRules: CodeRule[];

  constructor(phrases: Phrase[], file = "") {
    this.phrases = phrases.filter(({ text }) => text !== "");
    if (!this.has("game")) {
      const advice = "If it is a wording file, use: rps check GAME PROGRAM --wording FILE";
      throw new Refusal(`'${file}' has no line 'game ='. ${advice}`);
    }
    this.game = this.choice("game", Object.values(GAME_NAMES)) === "guess" ? "numbers" : "moves";
    checkPhrases(phrases, namesIn(this.game), file);
    this.hasExactWords = this.choice("words", ["exact", "free"]) === "exact";
    this.takesEitherCase = this.choice("case", ["either", "as written"]) === "either";
    const own = wordsOf(this.phrases);
    this.hasOurWords = [...OURS.values()].some((ours) => wordsOf(parsePhrases("", ours)) === own);
    this.points = pointsIn(this.phrases.filter(({ name }) => name === "points"));
    this.codeRules = codeRulesIn(this.phrases);
    // Rules that cannot be read are refused now, before anyone is marked.
    this.rules([0, 1]);
  }

  static parse(file: string, source: string): Assignment {
    return new Assignment(parsePhrases(file, source), file);
  }

  static ours(name: string): Assignment | undefined {
    const source = OURS.get(tidy(name));
    return source === undefined ? undefined : Assignment.parse(tidy(name), source);
  }

  /** With a wording file's names in place of its own. */
  reworded(file: string, source: string): Assignment {
    const theirs = parsePhrases(file, source);
    const kept = this.phrases.filter(({ name }) => !theirs.some((phrase) => phrase.name === name));
    return new Assignment([...theirs, ...kept], file);
  }

  /** `asked` are the numbers that the program was given, for a rule that the player sets. */
  rules(asked: number[]): Rules {
    return this.game === "moves" ? this.moveRules(asked) : this.numberRules(asked);
  }

  get asksForNumber(): boolean {
    return ["rounds", "min", "max"].some((name) => /asked/i.test(this.text(name)));
  }

  get keys(): string[] {
    return KEY_NAMES.map((name) => this.text(name));
  }

  /** A key, in each case in which it must be taken. */
  casesOf(name: string): string[] {
    return this.texts(name)
      .slice(0, 1)
      .flatMap((key) => {
        const other = key === key.toUpperCase() ? key.toLowerCase() : key.toUpperCase();
        return this.takesEitherCase && other !== key ? [key, other] : key;
      });
  }

  badKeys(rules: Rules): string[] {
    const valid = rules.game === "moves" ? this.keys.map(Number) : Object.values(rules.range);
    const blanks = new Map([
      ["{below}", `${Math.min(...valid) - 1}`],
      ["{above}", `${Math.max(...valid) + 1}`],
    ]);
    const keys = this.texts("bad-key").map((key) => blanks.get(key) ?? key);
    // A menu of letters has no numbers outside it.
    return [...new Set(keys)].filter((key) => key !== "NaN");
  }

  has(name: string): boolean {
    return this.phrases.some((phrase) => phrase.name === name);
  }

  shows(blank: string): boolean {
    return this.phrases.some(({ text }) => text.includes(`{${blank}}`));
  }

  text(name: string): string {
    return this.texts(name)[0] ?? "";
  }

  texts(name: string): string[] {
    const named = this.phrases.filter((phrase) => phrase.name === name);
    return named.map(({ text }) => (text === "{empty}" ? "" : text));
  }

  toString(): string {
    return formatPhrases(this.game, this.phrases);
  }

  private moveRules(asked: number[]): MoveRules {
    const text = this.value("rounds");
    const [, prefix = "rounds", number = ""] = text.match(ROUNDS) ?? [];
    const given = number === "asked" ? (asked.at(-1) ?? 1) : parseWholeNumber(number, 1, MAX_COUNT);
    const [until, count] = UNTIL[text] ?? [prefix as MoveRules["until"], given];
    if (count === undefined) {
      const others = ["first to N", "best of N", "asked", ...Object.keys(UNTIL)].join(", ");
      this.refuse("rounds", `a number from 1 to ${MAX_COUNT}, or one of: ${others}`);
    }
    const replaysTies = this.choice("ties", ["counted", "replayed"]) === "replayed";
    return { game: "moves", until, count, replaysTies, asksAgain: this.has("again") };
  }

  private numberRules(asked: number[]): NumberRules {
    const number = (name: string, least: number) =>
      parseWholeNumber(this.text(name), least, RANGE_LIMIT) ??
      this.refuse(name, `a whole number from ${least} to ${RANGE_LIMIT}`);
    const isAsked = (name: string) => this.value(name) === "asked";
    const min = isAsked("min") ? (asked.at(-2) ?? 1) : number("min", 0);
    const max = isAsked("max") ? (asked.at(-1) ?? min + 1) : number("max", 0);
    if (min >= max && !this.asksForNumber) this.refuse("min", "below max");
    const limit = this.has("guesses") ? number("guesses", 1) : Infinity;
    return { game: "numbers", range: { min, max }, limit, asksAgain: this.has("again") };
  }

  private value(name: string): string {
    return tidy(this.text(name)).replace(/\s+/g, " ");
  }

  /** The first choice is the default. */
  private choice(name: string, choices: string[]): string {
    const value = this.value(name) || `${choices[0]}`;
    return choices.includes(value) ? value : this.refuse(name, `'${choices.join("' or '")}'`);
  }

  private refuse(name: string, expected: string): never {
    const phrase = this.phrases.find((each) => each.name === name);
    return refuse(phrase ?? {}, `'${name}' must be ${expected}`);
  }
}

function wordsOf(phrases: Phrase[]): string {
  const lines = phrases.filter(isMessage).map(({ name, text }) => `${name}=${text}`);
  return lines.sort().join("\n");
}
