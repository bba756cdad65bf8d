// The keyboard and screen that a program sees, and the ways that it may reach them.

// biome-ignore lint/style/noRestrictedImports: handed on to the student's program, and starts nothing
import childProcess from "node:child_process";
import { Console } from "node:console";
import fs from "node:fs";
import readline from "node:readline";
import { Readable, Writable } from "node:stream";
import { readlineSync } from "./readline-sync.ts";

export interface Person {
  show(text: string): void;
  /** Waits for an answer. */
  ask(): string;
}

const CLEAR = "\x1b[2J";
const TERMINALS = ["/dev/tty", "/dev/stdin"];

export class Keyboard extends Readable {
  readonly isTTY = true;
  readonly fd = 0;
  isRaw = false;
  /** Whether readline has asked a question that has no answer yet. */
  isAsked = false;

  override _read(): void {}

  setRawMode(isRaw: boolean): this {
    this.isRaw = isRaw;
    return this;
  }

  get isRead(): boolean {
    return !this.destroyed && (this.readableFlowing || this.listenerCount("readable") > 0);
  }

  /** A person who is asked for one key presses no more. */
  type(answer: string): void {
    this.isAsked = false;
    this.push(this.isRaw ? answer.slice(0, 1) || "\r" : `${answer}\n`);
  }
}

/** Makes readline tell the keyboard when it asks a question. */
export function watchQuestions(): void {
  for (const { prototype } of [readline.Interface, readline.promises.Interface]) {
    prototype.question = new Proxy(prototype.question, {
      apply(question, lines, args) {
        Object.assign(process.stdin, { isAsked: true });
        return Reflect.apply(question, lines, args);
      },
    });
  }
}

export function screenFor(person: Person) {
  const screen = new Writable({
    write(chunk, _encoding, done) {
      person.show(`${chunk}`);
      done();
    },
  });
  return Object.assign(screen, {
    fd: 1,
    columns: 80,
    rows: 24,
    clearLine: (direction: -1 | 0 | 1 = 0): boolean => readline.clearLine(screen, direction),
    clearScreenDown: (): boolean => readline.clearScreenDown(screen),
    cursorTo: (x: number, y?: number): boolean => readline.cursorTo(screen, x, y),
    moveCursor: (dx: number, dy: number): boolean => readline.moveCursor(screen, dx, dy),
  });
}

export function browserGlobals(person: Person, screen: Writable) {
  const console = new Console({ stdout: screen, ignoreErrors: false, colorMode: false });
  const prompt = (message = "", fallback = "") => question(person, `${message} `) || `${fallback}`;
  return {
    console: Object.assign(console, { clear: () => person.show(CLEAR) }),
    window: globalThis,
    prompt,
    alert: (message = "") => person.show(`${message}\n`),
    confirm: (message = "") => /^(y|yes|ok)$/i.test(prompt(message).trim()),
  };
}

/** Modules that would go to the real terminal. */
export function standInModules(person: Person) {
  return {
    fs: fileSystem(person),
    child_process: { ...childProcess, execSync: (command: string) => shell(person, command) },
    "prompt-sync": () => promptSync(person),
    "readline-sync": readlineSync((message) => question(person, message)),
  };
}

function question(person: Person, message: unknown = ""): string {
  person.show(`${message}`);
  return person.ask();
}

function promptSync(person: Person) {
  const prompt = (message?: string, fallback?: unknown) =>
    question(person, message) || (typeof fallback === "string" ? fallback : "");
  return Object.assign(prompt, { hide: prompt });
}

/** No shell runs. `pause`, `sleep` and the like change nothing that we read. */
function shell(person: Person, command: string): string {
  if (/\b(cls|clear)\b/i.test(command)) person.show(CLEAR);
  return "";
}

function fileSystem(person: Person) {
  let typed = Buffer.alloc(0);
  const isTerminal = (file: unknown) => file === 0 || TERMINALS.includes(`${file}`);
  const read = (_: unknown, buffer: Buffer, offset = 0, length = buffer.length - offset) => {
    if (typed.length === 0) typed = Buffer.from(`${person.ask()}\n`);
    const size = typed.copy(buffer, offset, 0, length);
    typed = typed.subarray(size);
    return size;
  };
  const write = (_: unknown, data: unknown) => {
    person.show(`${data}`);
    return Buffer.byteLength(`${data}`);
  };
  return {
    ...fs,
    openSync: divert(fs.openSync, isTerminal, () => 0),
    closeSync: divert(fs.closeSync, isTerminal, () => {}),
    readSync: divert(fs.readSync, isTerminal, read),
    readFileSync: divert(fs.readFileSync, isTerminal, () => `${person.ask()}\n`),
    writeSync: divert(fs.writeSync, (file) => file === 1 || file === 2, write),
  };
}

type Call = (...args: never[]) => unknown;

function divert(real: Call, isOurs: (file: unknown) => boolean, ours: Call): Call {
  return (...args) => (isOurs(args[0]) ? ours : real)(...args);
}
