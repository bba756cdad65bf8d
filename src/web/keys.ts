import { parseMove } from "../core/answers.ts";
import { guessBox } from "./focus.ts";

export function listenForKeys(onMove: (letter: string) => void): void {
  addEventListener("keydown", (event) => {
    // A held Enter would press a button over and over.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    // The result takes the focus when a game ends, and one Space too many would scroll it away.
    if (event.key === " " && document.activeElement?.matches(".status")) event.preventDefault();
    const isTyping = document.activeElement?.matches("input, select");
    if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    // The digit then lands where the focus is.
    if (/^\d$/.test(event.key)) guessBox()?.focus();
    // A layout with other letters has R, P and S where an English keyboard has them.
    const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^Key/, "");
    if (letter.length === 1 && parseMove(letter) !== undefined) onMove(letter);
  });
}
