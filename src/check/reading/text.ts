// Cutting printed text into pieces that can be compared, in any language.

import { memoized } from "../../core/memoized.ts";

/** Matches a word, a number, a picture such as an emoji, or a comparison sign that stands alone. */
const TOKEN = /\p{L}+|\d+|\p{Extended_Pictographic}|(?<=\w )[<>+](?= \w|[\s.!]*$)/gu;
/** Matches the end of a line or a clause, but not the point in "2.5" or the comma in "1,000". */
const CLAUSE_END = /[\n!?;|¡¿]|[.,](?!\d)|(?<!\d)[.,]/;
const NUMBER = /(?<![\d\p{L}])-(?=\d)\d+(?:[.,]\d+)*|\d+(?:[.,]\d+)*/gu;

/** In lower case, with no accents or punctuation. "Wonnn" is "won". */
export function tokensOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const short = plain.replace(/(\p{L})\1{2,}/gu, "$1");
  return short.replaceAll("ß", "ss").match(TOKEN) ?? [];
}

/** The clauses of a text, each as its tokens with one space between. A line of a drawing is kept. */
export const clausesOf = memoized((text) =>
  splitClauses(text)
    .map((clause) => tokensOf(clause).join(" ") || clause.trim())
    .filter(Boolean),
);

export function splitClauses(text: string): string[] {
  return text.split(CLAUSE_END);
}

export function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

/** With "#" for each number, so that "Round 2" and "Round 3" are the same. */
export function withoutNumbers(text: string): string {
  return text.replace(NUMBER, "#").replace(/#( #)+/g, "#");
}

/** With 0 for each number, so that "2 ties" is still a count, and no result. */
export function withZeros(text: string): string {
  return withoutNumbers(text).replaceAll("#", "0");
}

/** The numbers in a text, as they were written. */
export function numbersIn(text: string): string[] {
  return text.match(NUMBER) ?? [];
}

/** Reads "1,000" as a thousand, and "2,5" as two and a half. */
export function numberOf(written: string): number {
  return Number(written.replace(/,(?=\d{3}(?!\d))/g, "").replace(",", "."));
}

/** The last line that has words, which is what a waiting program is asking. */
export function promptOf(text: string): string {
  return linesOf(text).findLast((line) => /\p{L}/u.test(line)) ?? "";
}
