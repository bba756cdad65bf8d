// Whether a program's last line is asking for something, and for what.

import { englishPrompt } from "./english.ts";
import { isUnknown, type Line, simplify, type Template } from "./template.ts";

export interface Prompt {
  /** For a move or a guess, for whether to play again, or for something that the wording answers. */
  asks: "move" | "again" | { reply: string };
  /**
   * A line "is" a prompt and nothing else, or is "also" a message, such as a hint that asks for the
   * next guess. One that "may" be a prompt is one only if the program then stays silent.
   */
  reading: "is" | "also" | "may";
}

export const PROMPTS = ["ask", "retry", "again", "answer"];

/** A menu or a bare ">" may stand under the prompt. */
export function couldBePrompt(line: Line): boolean {
  return isUnknown(line) || line.sightings.some(({ name }) => name !== "extra");
}

export function isPrompt({ phrase }: Template): boolean {
  return PROMPTS.includes(phrase.name);
}

export function promptIn({ text, exact, sightings }: Line): Prompt | undefined {
  const names = sightings.map(({ name }) => name);
  const sighted = names.findLast((name) => PROMPTS.includes(name));
  if (sighted === "answer") return exact && { asks: { reply: exact.phrase.reply }, reading: "is" };
  const asks = (name: string) => (name === "again" ? "again" : "move");
  const endsAsPrompt = /[:?>)\]]\s*$/.test(text);
  if (sighted) {
    const isMessage = names.some((name) => !PROMPTS.includes(name) && name !== "extra");
    return { asks: asks(sighted), reading: isMessage && !endsAsPrompt ? "also" : "is" };
  }
  // A message of the wording is not a prompt for saying "Let's play again."
  if (exact && names.length > 0 && !endsAsPrompt) return undefined;
  const asksAgain = endsAsPrompt && names.some((name) => /^(invalid|too-)/.test(name));
  const name = englishPrompt(simplify(text)) ?? (asksAgain ? "retry" : undefined);
  return name && { asks: asks(name), reading: endsAsPrompt ? "is" : "may" };
}
