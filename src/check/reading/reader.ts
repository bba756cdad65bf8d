// From what a program printed to what it said. The logic is judged on this, and the wording apart.

import { LOSS, MOVE_NAMES, MOVES, type Move, type Outcome, TIE, WIN } from "../../core/move.ts";
import type { Hint } from "../../games/steps.ts";
import { ENGLISH_FOR_MOVES, ENGLISH_FOR_NUMBERS, ENGLISH_MOVES, englishPrompt } from "./english.ts";
import { likeness, type Sighting, simplify, Template, wordsOf } from "./template.ts";
import type { Wording } from "./wording.ts";

export interface Line {
  text: string;
  /** The message that it is, to the letter. */
  exact: Template | undefined;
  sightings: Sighting[];
  /** It only looks like a message, so it may have been misread. */
  isDoubtful: boolean;
}

/** What a program said in reply to one answer. */
export interface Said {
  lines: Line[];
  player: Move | undefined;
  computer: Move | undefined;
  /** Each result or verdict that it announced, in order. */
  outcomes: Outcome[];
  hint: Hint | undefined;
  /** Scores and other numbers, by the names of their blanks. */
  counts: [blank: string, value: number][];
  /** The first line that meant nothing to us. */
  unread: string | undefined;
  prompt: Prompt | undefined;
}

export interface Prompt {
  /** For a move or a guess, for whether to play again, or for something that the wording answers. */
  asks: "move" | "again" | { reply: string };
  /** Otherwise it is a prompt only if the program prints no more. */
  isSure: boolean;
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
export const PROMPTS = ["ask", "retry", "again", "answer"];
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

  read(output: string): Said {
    const texts = output.split("\n").filter((text) => text.trim() !== "");
    const lines = texts.map((text) => this.lineOf(text.slice(0, MAX_LINE)));
    const sightings = lines.flatMap((line) => line.sightings);
    const blanks = sightings.flatMap((sighting) => sighting.blanks);
    const shown = (side: string) => this.moveIn(blanks.find(([blank]) => blank === side)?.[1]);
    const counts = blanks.filter(([blank]) => blank !== "player" && blank !== "computer");
    const promptLine = lines.findLast(couldBePrompt);
    const prompt = promptLine && promptIn(promptLine);
    const isUnread = (line: Line) => isUnknown(line) && !(prompt && line === promptLine);
    return {
      lines,
      player: shown("player"),
      computer: shown("computer"),
      outcomes: sightings.flatMap(({ name }) => OUTCOMES[name] ?? []),
      hint: sightings.map(({ name }) => HINTS[name]).find(Boolean),
      counts: counts.map(([blank, value]) => [blank, Number(value)]),
      unread: lines.find(isUnread)?.text,
      prompt,
    };
  }

  /** The message that a line is most like, and how like. */
  nearest(text: string, among = this.templates): { template: Template; score: number } | undefined {
    const words = wordsOf(text).filter((word) => !this.fillsBlank(word));
    const scored = among.map((template) => ({
      template,
      score: likeness(words.join(" "), template.words),
    }));
    return scored.sort((a, b) => b.score - a.score)[0];
  }

  private lineOf(text: string): Line {
    const line = this.lines.get(text) ?? this.readLine(text);
    this.lines.set(text, line);
    return line;
  }

  private readLine(text: string): Line {
    const whole = text.trim().normalize();
    const exact = this.templates.find((template) => template.exact.test(whole));
    if (exact && exact.phrase.text !== "{any}") {
      const sighting = exact.sighting(exact.exact.exec(whole)?.slice(1) ?? []);
      return { text, exact, sightings: [sighting], isDoubtful: false };
    }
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

function isUnknown({ text, sightings }: Line): boolean {
  return sightings.length === 0 && wordsOf(text).length > 0;
}

/** A menu or a bare ">" may stand under the prompt. */
function couldBePrompt(line: Line): boolean {
  return isUnknown(line) || line.sightings.some(({ name }) => name !== "extra");
}

function promptIn({ text, exact, sightings }: Line): Prompt | undefined {
  const sighted = sightings.findLast(({ name }) => PROMPTS.includes(name))?.name;
  if (sighted === "answer") return exact && { asks: { reply: exact.phrase.reply }, isSure: true };
  const endsAsPrompt = /[:?>)\]]\s*$/.test(text);
  const complains = endsAsPrompt && sightings.some(({ name }) => name === "invalid");
  const name = sighted ?? englishPrompt(simplify(text)) ?? (complains ? "retry" : undefined);
  if (name === undefined) return undefined;
  return {
    asks: name === "again" ? "again" : "move",
    isSure: sighted !== undefined || endsAsPrompt,
  };
}
