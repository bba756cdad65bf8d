// From what a program printed to what it said. The logic is judged on this, and the wording apart.

import { LOSS, MOVE_NAMES, MOVES, type Move, type Outcome, TIE, WIN } from "../../core/move.ts";
import type { Hint } from "../../games/steps.ts";
import { ENGLISH_FOR_MOVES, ENGLISH_FOR_NUMBERS, ENGLISH_MOVES } from "./english.ts";
import { couldBePrompt, isPrompt, type Prompt, promptIn } from "./prompts.ts";
import {
  isUnknown,
  type Line,
  likeness,
  type Sighting,
  simplify,
  Template,
  wordsOf,
} from "./template.ts";
import type { Wording } from "./wording.ts";

/** What a program said in reply to one answer. */
export interface Said {
  lines: Line[];
  player: Move | undefined;
  computer: Move | undefined;
  /** Each result or verdict that it announced, in order. */
  outcomes: Outcome[];
  /** Those of them that the wording gives to a game, and not to a round. */
  verdicts: Outcome[];
  hint: Hint | undefined;
  /** Scores and other numbers, by the names of their blanks. */
  counts: [blank: string, value: number][];
  /** The first line that meant nothing to us. */
  unread: string | undefined;
  prompt: Prompt | undefined;
}

const OUTCOMES: Record<string, Outcome> = {
  win: WIN,
  won: WIN,
  loss: LOSS,
  lost: LOSS,
  tie: TIE,
  tied: TIE,
};
const HINTS: Record<string, Hint> = {
  "too-high": "lower",
  "too-low": "higher",
  correct: "correct",
};
const ENDINGS = ["won", "lost", "tied", "totals", "correct"];
/** How like a message a line must be, to be taken for a misspelling of it. */
const ALIKE = 0.7;
/** No message is longer, and patterns take their time over a long line. */
const MAX_LINE = 500;

export class Reader {
  /** The wordiest first, so that "You win the game" is not taken for "You win". */
  readonly templates: Template[];
  private readonly moveNames: RegExp[];
  private readonly english: typeof ENGLISH_FOR_MOVES;
  private readonly lines = new Map<string, Line>();

  constructor(readonly wording: Wording) {
    const names = MOVE_NAMES.map((name) => wording.texts(name));
    const longestFirst = names.flat().sort((a, b) => b.length - a.length);
    this.templates = wording.messages.map((phrase) => new Template(phrase, longestFirst));
    this.templates.sort(
      (a, b) => b.words.length - a.words.length || b.blanks.length - a.blanks.length,
    );
    this.moveNames = MOVES.map((move) => {
      const simple = (names[move] ?? []).map((name) => wordsOf(name).join(" "));
      return new RegExp(`^(${[...simple, ENGLISH_MOVES[move]].join("|")})$`);
    });
    this.english = wording.has("min") ? ENGLISH_FOR_NUMBERS : ENGLISH_FOR_MOVES;
  }

  /** `typed` tells "{player} beats {computer}" from "{computer} beats {player}". */
  read(output: string, typed?: Move): Said {
    const texts = output.split("\n").filter((text) => text.trim() !== "");
    const lines = texts.map((text) => this.lineOf(text.slice(0, MAX_LINE), typed));
    const sightings = lines.flatMap((line) => line.sightings);
    const blanks = sightings.flatMap((sighting) => sighting.blanks);
    const shown = (side: string) => this.moveIn(blanks.find(([blank]) => blank === side)?.[1]);
    const counts = blanks.filter(([blank]) => blank !== "player" && blank !== "computer");
    const promptLine = lines.findLast(couldBePrompt);
    const prompt = promptLine && (promptIn(promptLine) ?? this.unspokenPrompt(sightings));
    const isUnread = (line: Line) => isUnknown(line) && !(prompt && line === promptLine);
    return {
      lines,
      player: shown("player"),
      computer: shown("computer") ?? (this.isBareTie(sightings) ? typed : undefined),
      outcomes: sightings.flatMap(({ name }) => OUTCOMES[name] ?? []),
      verdicts: sightings.flatMap(({ name }) =>
        ENDINGS.includes(name) ? (OUTCOMES[name] ?? []) : [],
      ),
      hint: sightings.map(({ name }) => HINTS[name]).find(Boolean),
      counts: counts.map(([blank, value]) => [blank, Number(value)]),
      unread: lines.find(isUnread)?.text,
      prompt,
    };
  }

  /** The message that a line is most like, and how like. */
  nearest(text: string, among = this.templates): { template: Template; score: number } | undefined {
    const all = wordsOf(text);
    const fixed = all.filter((word) => !this.fillsBlank(word));
    const scored = among.map((template) => ({
      template,
      score: likeness((template.blanks.length > 0 ? fixed : all).join(" "), template.words),
    }));
    return scored.sort((a, b) => b.score - a.score)[0];
  }

  /** A version that names the moves only in its results has no need to name them in a tie. */
  private isBareTie(sightings: Sighting[]): boolean {
    return !this.wording.shows("computer", "moves") && sightings.some(({ name }) => name === "tie");
  }

  /** Some programs prompt once, and from then on wait after a hint, a complaint or a result. */
  private unspokenPrompt(sightings: Sighting[]): Prompt | undefined {
    const endings = this.wording.game === "sudden-death" ? ["win", "loss"] : ENDINGS;
    const isOver = sightings.some(({ name }) => endings.includes(name));
    const isUnderstood = sightings.some(({ name }) => name !== "extra" && name !== "answer");
    return isUnderstood && !isOver ? { asks: "move", reading: "may" } : undefined;
  }

  private lineOf(text: string, typed: Move | undefined): Line {
    const key = `${typed} ${text}`;
    const line = this.lines.get(key) ?? this.readLine(text, typed);
    this.lines.set(key, line);
    return line;
  }

  private readLine(text: string, typed: Move | undefined): Line {
    const whole = text.trim().normalize();
    const matches = this.templates.filter((template) => template.exact.test(whole));
    const sight = (template: Template) =>
      template.sighting(template.exact.exec(whole)?.slice(1) ?? []);
    const agrees = (template: Template) =>
      sight(template).blanks.every(
        ([blank, value]) => blank !== "player" || this.moveIn(value) === typed,
      );
    const named = matches.filter(({ phrase }) => phrase.text !== "{any}");
    const [prompts, messages] = [named.filter(isPrompt), named.filter((each) => !isPrompt(each))];
    const message =
      messages.find((each) => each.words === messages[0]?.words && agrees(each)) ?? messages[0];
    // One line can be both a message and a prompt.
    const both = [message, prompts[0]].filter((each) => each !== undefined);
    const exact = both.at(-1) ?? matches[0];
    if (both.length > 0) return { text, exact, sightings: both.map(sight), isDoubtful: false };

    const sure = this.searchLine(text);
    const sightings = sure.length > 0 ? sure : this.guessLine(text);
    return { text, exact, sightings, isDoubtful: sightings.length > sure.length };
  }

  /** Finds the wording's messages in any case and punctuation, and reads the rest as English. */
  private searchLine(text: string): Sighting[] {
    let rest = simplify(text);
    const take = (pattern: RegExp) => {
      const match = pattern.exec(rest);
      if (match) rest = rest.replace(pattern, "#".repeat(match[0].length));
      return match;
    };
    const sightings: Sighting[] = [];
    for (const template of this.templates) {
      const match = template.words && template.phrase.name !== "extra" && take(template.loose);
      if (match) sightings.push(template.sighting(match.slice(1), match.index));
    }
    // A line that names all three moves is a menu or the rules.
    const isMenu = ENGLISH_MOVES.every((name) => new RegExp(name).test(rest));
    for (const [name, pattern] of isMenu ? [] : this.english) {
      const match = take(pattern);
      if (match)
        sightings.push({ name, blanks: Object.entries(match.groups ?? {}), at: match.index });
    }
    return sightings.sort((a, b) => a.at - b.at);
  }

  private guessLine(text: string): Sighting[] {
    const nearest = this.nearest(text);
    if (!nearest || nearest.score < ALIKE) return [];
    const { template } = nearest;
    const values = wordsOf(text).filter((word) => this.fillsBlank(word));
    const fits = template.blanks.length === 0 || template.blanks.length === values.length;
    return fits ? [template.sighting(values)] : [];
  }

  private fillsBlank(word: string): boolean {
    return /^\d+$/.test(word) || this.moveIn(word) !== undefined;
  }

  private moveIn(text = ""): Move | undefined {
    const name = wordsOf(text).join(" ");
    return MOVES.find((move) => this.moveNames[move]?.test(name));
  }
}
