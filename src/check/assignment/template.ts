// A line with blanks, such as "You played {player}.", and whether a printed line fits it.

const BLANK = /\{(\w+|[^{}/]*\/[^{}/]*)\}/;

/** Undoes what word processors do to a text, such as curling its quotes. */
export function straighten(text: string): string {
  const narrow = text.normalize("NFKC").trim();
  return narrow.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—]/g, "-");
}

function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** `moveNames` are the ways in which a move may be printed. */
export function fits(line: string, template: string, moveNames: string[]): boolean {
  const text = straighten(line);
  const move = moveNames.map((name) => literally(straighten(name))).join("|") || "\\S+";
  // One pattern for a whole line with many {any} could take for ever.
  const stretches = straighten(template).split("{any}");
  let from = 0;
  return stretches.every((stretch, i) => {
    // Splitting on a group leaves words at the even places, and blanks at the odd ones.
    const parts = stretch
      .split(BLANK)
      .map((part, j) => (j % 2 ? blank(part, move) : literally(part)));
    const [start, end] = [i === 0 ? "^" : "", i === stretches.length - 1 ? "$" : ""];
    const pattern = new RegExp(start + parts.join("") + end, "g");
    pattern.lastIndex = from;
    const isFound = pattern.test(text);
    from = pattern.lastIndex;
    return isFound;
  });
}

function blank(name: string, move: string): string {
  if (name.includes("/")) return `(?:${name.split("/").map(literally).join("|")})`;
  return name === "player" || name === "computer" ? `(?:${move})` : "-?\\d+";
}

/** With these values in their blanks. A blank such as {guess/guesses} suits the number before it. */
export function filled(text: string, values: Record<string, string | number | undefined>): string {
  const withValues = text.replace(/\{(\w+)\}/g, (whole, name) => `${values[name] ?? whole}`);
  return withValues.replace(/(\b1 )?\{([^{}/]*)\/([^{}/]*)\}/g, (_, isOne, one, many) =>
    isOne ? isOne + one : many,
  );
}

export function withoutBlanks(text: string): string[] {
  return text.split(BLANK).filter((_, i) => i % 2 === 0);
}

/** The Sørensen–Dice coefficient of two texts' pairs of letters: from 0 to 1 for the same. */
export function likeness(a: string, b: string): number {
  const pairs = (text: string) => new Set([...text].slice(1).map((_, i) => text.slice(i, i + 2)));
  const [first, second] = [a, b].map((text) => pairs(withoutBlanks(text).join("").toLowerCase()));
  const shared = [...(first ?? [])].filter((pair) => second?.has(pair));
  return (2 * shared.length) / ((first?.size ?? 0) + (second?.size ?? 0) || 1);
}
