// The keyboard, and where its focus goes.

import { parseMove } from "../core/answers.ts";

export function listenForMoves(onMove: (letter: string) => void): void {
  addEventListener("keydown", (event) => {
    // A held Enter would press a button over and over.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const isTyping =
      event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    // A layout with other letters has R, P and S where an English keyboard has them.
    const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^Key/, "");
    if (letter.length === 1 && parseMove(letter) !== undefined) onMove(letter);
  });
}

/** The guess box, or else the result: never a button, which one Enter too many would press. */
export function focusBoard(): void {
  const target =
    document.querySelector<HTMLElement>(".board input:enabled") ??
    document.querySelector<HTMLElement>(".status");
  target?.focus();
}
