// A control names its key in `aria-keyshortcuts`. Pressing that key focuses or clicks it.

import type { ComponentChildren } from "preact";

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    const box = document.activeElement?.closest<HTMLElement>("input, textarea");
    if (event.key === "Escape") focusStudent();
    const shortcut = shortcutOf(event);
    if (event.altKey || (box && shortcut !== "Control+Enter")) return;
    const control = document.querySelector<HTMLElement>(
      `[aria-keyshortcuts~="${CSS.escape(shortcut)}"]`,
    );
    if (!control) return;
    event.preventDefault();
    if (control.matches("input, textarea")) control.focus();
    else if (!event.repeat) control.click();
  });
}

/** Such as "N", "3", "Shift+F" or "Control+Enter". */
function shortcutOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  if (ctrlKey || metaKey) return `Control+${key}`;
  if (/^\d$/.test(key)) return key;
  // A layout with other letters has the keys where an English keyboard has them.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^Key/, "");
  return shiftKey ? `Shift+${letter}` : letter;
}

/** Puts the focus on the student's name, where every shortcut works. */
export function focusStudent(): void {
  document.getElementById("student")?.focus({ preventScroll: true });
}

/** Goes to the next undecided check, or else to the comment. */
export function moveOnAtEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const boxes = [...document.querySelectorAll<HTMLElement>(".checks :is(input, textarea)")];
  const later = boxes.slice(boxes.indexOf(event.target as HTMLElement) + 1);
  later.find((box) => box.matches("[data-undecided], textarea"))?.focus();
}

interface Props {
  /** With spaces between them. The first is shown. */
  keys: string;
  /** Without it, the button is disabled. */
  onPress: (() => void) | undefined;
  children: ComponentChildren;
}

export function KeyButton({ keys, onPress, children }: Props) {
  return (
    <button type="button" aria-keyshortcuts={keys} disabled={!onPress} onClick={onPress}>
      {children} <kbd>{keys.split(" ")[0]}</kbd>
    </button>
  );
}

export function KeyHelp() {
  return (
    <footer>
      <p>
        <kbd>1</kbd>–<kbd>8</kbd> a check's points (empty the box to take yours back) ·{" "}
        <kbd>Tab</kbd> then its exchange · <kbd>Enter</kbd> next box to fill · <kbd>Esc</kbd> leave
        a box · <kbd>Ctrl+Enter</kbd> next to decide, even from a box
      </p>
    </footer>
  );
}
