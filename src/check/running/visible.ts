// From what a program printed to what a person would have read.

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: they are what a terminal obeys
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f]/;
/** A control sequence, a window title, another escape, or else one character. */
const TOKEN = /\x1b\[([0-?]*)[ -/]*([@-~])|\x1b\][^\x07\x1b]*|\x1b[ -/]*[0-~]|./gsu;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: they are what a terminal obeys

const RESET = "\x1bc";
const MAX_COLUMN = 1000;

/** What was erased is gone, but a screen that was cleared had been seen, and is kept. */
export function visible(printed: string): string {
  const text = printed.replaceAll("\r\n", "\n");
  if (!CONTROL.test(text)) return text;
  const screen = new Screen();
  for (const [token, parameters = "", command] of text.matchAll(TOKEN)) {
    if (command) screen.obey(command, parameters.split(";").map(Number));
    else screen.put(token);
  }
  return screen.text;
}

/** It has no edges, so that no line is wrapped and none scrolls away. */
class Screen {
  private readonly lines: string[][] = [[]];
  private row = 0;
  private column = 0;
  /** The first row of the present page. */
  private top = 0;

  get text(): string {
    return this.lines.map((cells) => Array.from(cells, (cell) => cell ?? " ").join("")).join("\n");
  }

  put(token: string): void {
    if (token === "\n") this.moveTo(this.row + 1, 0);
    else if (token === "\r") this.column = 0;
    else if (token === "\b") this.backspace();
    else if (token === "\f" || token === RESET) this.turnPage();
    else if (!CONTROL.test(token)) this.line[this.column++] = token;
  }

  obey(command: string, [first = 0, second = 0]: number[]): void {
    const count = Math.min(first || 1, MAX_COLUMN);
    if (command === "A") this.moveTo(this.row - count, this.column);
    if (command === "B") this.moveTo(this.row + 1, this.column);
    if (command === "C") this.stepRight(count);
    if (command === "D") this.moveTo(this.row, this.column - count);
    if (command === "E") this.moveTo(this.row + 1, 0);
    if (command === "F") this.moveTo(this.row - count, 0);
    if (command === "G") this.moveTo(this.row, count - 1);
    if (command === "H" || command === "f") this.jump(second || 1);
    if (command === "J") this.eraseScreen(first);
    if (command === "K") this.eraseLine(first);
  }

  private get line(): string[] {
    return this.lines[this.row] ?? [];
  }

  private moveTo(row: number, column: number): void {
    this.row = Math.max(row, this.top);
    this.column = Math.min(Math.max(column, 0), MAX_COLUMN);
    this.lines[this.row] ??= [];
  }

  /** Windows sends a prompt's last space in this way. */
  private stepRight(count: number): void {
    this.moveTo(this.row, this.column + count);
    this.line.length = Math.max(this.line.length, this.column);
  }

  /** Editors' consoles erase with a backspace alone, and students rely on it. */
  private backspace(): void {
    if (this.column === this.line.length) this.line.pop();
    this.moveTo(this.row, this.column - 1);
  }

  /** Which row is meant depends on earlier turns, so it is taken for a fresh one. */
  private jump(column: number): void {
    this.turnPage();
    this.moveTo(this.row, column - 1);
  }

  private turnPage(): void {
    const last = this.lines.length - 1;
    this.top = this.lines[last]?.length ? last + 1 : last;
    this.moveTo(this.top, 0);
  }

  private eraseScreen(part: number): void {
    if (part === 0) {
      this.eraseLine(0);
      this.lines.length = this.row + 1;
    } else {
      this.turnPage();
    }
  }

  private eraseLine(part: number): void {
    if (part === 1) this.line.fill(" ", 0, this.column + 1);
    else this.line.splice(part === 0 ? this.column : 0);
  }
}
