import { type Move, PAPER, ROCK, SCISSORS } from "./move.ts";

const MOVE_WORDS = new Map<string, Move>([
  ["r", ROCK],
  ["rock", ROCK],
  ["p", PAPER],
  ["paper", PAPER],
  ["s", SCISSORS],
  ["scissor", SCISSORS],
  ["scissors", SCISSORS],
]);

/** Removes what makes no difference: case, surrounding space and full-width forms. */
export function tidy(answer: string): string {
  // Normalising the whole answer would also turn "5²" into 52.
  const narrow = answer.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  return narrow.trim().toLowerCase();
}

export function parseMove(answer: string): Move | undefined {
  return MOVE_WORDS.get(tidy(answer));
}

export function isYes(answer: string | null): boolean {
  return answer !== null && /^y(es)?$/.test(tidy(answer));
}

export function parseWholeNumber(answer: string, min: number, max: number): number | undefined {
  const digits = tidy(answer);
  const number = Number(digits);
  return /^[+-]?\d+$/.test(digits) && number >= min && number <= max ? number : undefined;
}
