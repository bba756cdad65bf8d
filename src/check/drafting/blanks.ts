// From several takes of one step to its lines, with blanks for whatever was drawn.

import { MOVES, type Move } from "../../core/move.ts";
import { GAP } from "../assignment/scenario.ts";
import type { Drawn } from "../playing/steps.ts";
import type { Language } from "../reading/vocabulary.ts";

export interface Take<Text> {
  text: Text;
  drawn: Drawn;
}

/** Matches a word, a number, or any other character. */
const TOKEN = /\p{L}+|\d+(?:\.\d+)?|./gsu;

export class Blanks {
  /** The ways in which each move has been printed. */
  readonly spellings = MOVES.map(() => new Set<string>());

  /** `fixed` are lines that no draw affects, such as those of the opening. */
  constructor(
    private readonly language: Language,
    private readonly keys: string[],
    private readonly fixed: string[],
  ) {}

  /** A drawing that has more lines in one take than in another becomes a gap. */
  lines(takes: Take<string[]>[]): string[] {
    const lines = this.merged(takes, GAP, (each) => this.line(each));
    const open = lines.map((line) => (line === "{any}" ? GAP : line));
    return open.filter((line, i) => line !== GAP || open[i - 1] !== GAP);
  }

  private line(takes: Take<string>[]): string {
    const [{ text }] = takes as [Take<string>];
    const isSame = takes.every((take) => take.text === text);
    const split = takes.map((take) => ({ ...take, text: take.text.match(TOKEN) ?? [] }));
    const isFixed = isSame && (takes.length > 1 || this.fixed.includes(text));
    const line = isFixed
      ? text.replace(/[{}]/g, "{any}")
      : this.merged(split, "{any}", (each) => this.token(each)).join("");
    const tidied = line.replace(/\{any\}(\W*\{any\})+/g, "{any}");
    return isFixed || /[\p{L}\d]/u.test(tidied.replaceAll("{any}", "")) ? tidied : "{any}";
  }

  /** Merges part by part. Where the takes differ in length, only their two ends are kept. */
  private merged(
    takes: Take<string[]>[],
    gap: string,
    merge: (parts: Take<string>[]) => string,
  ): string[] {
    const lengths = takes.map(({ text }) => text.length);
    const shortest = Math.min(...lengths);
    const at = (place: number) =>
      merge(takes.map(({ text, drawn }) => ({ text: `${text.at(place)}`, drawn })));
    const heads = Array.from({ length: shortest }, (_, i) => at(i));
    if (shortest === Math.max(...lengths)) return heads;
    const agreed = (parts: string[]) =>
      parts.slice(
        0,
        [...parts, "{any}"].findIndex((part) => part.includes("{any}")),
      );
    const head = agreed(heads);
    const tail = agreed(Array.from({ length: shortest - head.length }, (_, i) => at(-1 - i)));
    return [...head, gap, ...tail.reverse()];
  }

  private token(takes: Take<string>[]): string {
    const [{ text }] = takes as [Take<string>];
    if (/[{}]/.test(text)) return "{any}";
    const isSame = takes.every((take) => take.text === text);
    if (isSame && takes.length > 1) return text;
    const number = (["secret", "guess"] as const).find((name) =>
      takes.every((take) => take.text === `${take.drawn[name]}`),
    );
    if (number) return `{${number}}`;
    const side = (["player", "computer"] as const).find((name) =>
      takes.every((take) => this.names(take.text, take.drawn[name])),
    );
    if (!side) return isSame ? text : "{any}";
    for (const take of takes) this.spellings[take.drawn[side] as Move]?.add(take.text);
    return `{${side}}`;
  }

  private names(token: string, move: Move | undefined): boolean {
    if (move === undefined) return false;
    return (
      this.language.movesIn(token)[0] === move ||
      token.toLowerCase() === this.keys[move]?.toLowerCase()
    );
  }
}
