// Where the focus goes, and when the page scrolls with it.

/** The guess box, or else the result: never a button, which one Enter too many would press. */
export function focusBoard(): void {
  const target = guessBox() ?? document.querySelector<HTMLElement>(".status");
  // A scroll would move the buttons under the player's finger.
  target?.focus({ preventScroll: true });
}

/** For a new game. On a phone, the score may have scrolled away on the way to what started it. */
export function returnToBoard(): void {
  const score = document.querySelector(".score, .range");
  if (score && score.getBoundingClientRect().top < 0) scrollTo(0, 0);
  focusBoard();
}

/** Scrolls to a panel, and puts the focus on its heading. */
export function showPanel(selector: string): void {
  const panel = document.querySelector(selector);
  if (panel instanceof HTMLDetailsElement) panel.open = true;
  panel?.scrollIntoView();
  panel?.querySelector<HTMLElement>("summary, h2")?.focus();
}

/** Whether the focus is on nothing, or on a control that has been disabled. */
export function isFocusLost(): boolean {
  return document.activeElement?.matches("body, :disabled") ?? true;
}

export function guessBox(): HTMLElement | null {
  return document.querySelector(".board input:enabled");
}
