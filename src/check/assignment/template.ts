// A message with blanks, such as "You won {wins} rounds.", and how to find it in a line.

/** What stood in each blank, in order. */
export type Filling = [blank: string, value: string][];

const BLANK = /\{(\w+|[^{}/]*\/[^{}/]*)\}/;

/** Undoes what word processors do to a text, such as curling its quotes. */
export function straighten(text: string): string {
  const narrow = text.normalize("NFKC").trim();
  return narrow.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—]/g, "-");
}

/** Lower-case words with no accents or punctuation, one space apart. */
export function simplify(text: string): string {
  const bare = text.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  return bare
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{So}]+/gu, " ")
    .trim();
}

export function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

export class Template {
  /** The stretches between one {any} and the next. One pattern for all could take for ever. */
  private readonly stretches: { pattern: RegExp; blanks: string[] }[];

  /** `prepare` is done to the template's words and to each line. `gap` may stand beside a blank. */
  private constructor(
    text: string,
    moveNames: string[],
    private readonly prepare: (text: string) => string,
    gap: string,
  ) {
    const longestFirst = moveNames.map(prepare).sort((a, b) => b.length - a.length);
    const move = longestFirst.map(literally).join("|");
    const words = (part: string) => literally(gap ? prepare(part) : part);
    this.stretches = text.split("{any}").map((stretch, i, all) => {
      // Splitting on a group leaves words at the even places, and blanks at the odd ones.
      const parts = stretch.split(BLANK);
      const sources = parts.map((part, j) => (j % 2 ? blankPattern(part, move) : words(part)));
      const [start, end] = [i === 0 ? "^" : "", i === all.length - 1 ? "$" : ""];
      return {
        pattern: new RegExp(start + sources.filter(Boolean).join(gap) + end, "g"),
        blanks: parts.filter((part, j) => j % 2 && !part.includes("/")),
      };
    });
  }

  /** Matches a line to the letter. */
  static exact(text: string, moveNames: string[]): Template {
    return new Template(straighten(text), moveNames, straighten, "");
  }

  /** Matches a line in any case and punctuation. */
  static loose(text: string, moveNames: string[]): Template {
    return new Template(text, moveNames, simplify, " ?");
  }

  match(line: string): Filling | undefined {
    const text = this.prepare(line);
    const filling: Filling = [];
    let from = 0;
    for (const { pattern, blanks } of this.stretches) {
      pattern.lastIndex = from;
      const match = pattern.exec(text);
      if (!match) return undefined;
      filling.push(...blanks.map((blank, i): [string, string] => [blank, `${match[i + 1]}`]));
      from = pattern.lastIndex;
    }
    return filling;
  }
}

function blankPattern(blank: string, move: string): string {
  const [one = "", many] = blank.split("/").map(literally);
  if (many !== undefined) return `(?:(?<=\\b1 )${one}|(?<!\\b1 )${many})`;
  return blank === "player" || blank === "computer" ? `(${move})` : "(\\d{1,10})(?!\\d)";
}

/** The text as it would be printed. A blank with no value becomes "…". */
export function filled(text: string, values: Map<string, string>): string {
  const withValues = text.replace(/\{(\w+)\}/g, (_, blank) => values.get(blank) ?? "…");
  return withValues.replace(/(\b1 )?\{([^{}/]*)\/([^{}/]*)\}/g, (_, isOne, one, many) =>
    isOne ? isOne + one : many,
  );
}

/** The Sørensen–Dice coefficient of two texts' pairs of letters: from 0 to 1 for the same. */
export function likeness(a: string, b: string): number {
  const pairs = (text: string) => new Set([...text].slice(1).map((_, i) => text.slice(i, i + 2)));
  const [first, second] = [a, b].map((text) => pairs(simplify(text.replace(/\{.*?\}|\d/g, ""))));
  const shared = [...(first ?? [])].filter((pair) => second?.has(pair));
  return (2 * shared.length) / ((first?.size ?? 0) + (second?.size ?? 0) || 1);
}
