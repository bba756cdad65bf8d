/** Spells out control characters, so that text from outside cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** To one decimal place, with no minus sign on a figure that rounds to nothing. */
export function tenths(figure: number): string {
  return figure.toFixed(1).replace("-0.0", "0.0");
}

export function printableLines(lines: string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join("");
}

export function signed(score: number): string {
  if (score < 0) return `−${-score}`;
  return score > 0 ? `+${score}` : "0";
}
