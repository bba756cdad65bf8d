// A program on a pseudo-terminal. Through a pipe, C would hold its prompts back, and Java would
// swallow answers that were meant for later.

import { readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { stripVTControlCharacters } from "node:util";
import type { IPty } from "@lydell/node-pty";
import { Refusal } from "../../core/refusal.ts";
import type { Launch } from "../../programs/launch.ts";
import { adopt, killGroup, RUN_MARK } from "../../programs/reaper.ts";

export type Pty = typeof import("@lydell/node-pty");

/** What node-pty's terminals have, beyond its declared types. */
type UnixPty = IPty & { fd: number; on(event: "end", listener: () => void): void };

/** The most that a program may print in reply to one answer. */
const MAX_OUTPUT = 100_000;
/** A program that hides what is typed is sent Enter after this long. */
const ECHO_MS = 100;
const BELL = "\u0007";

/** The package is optional, so that the games install where it does not. */
export async function loadPty(): Promise<Pty> {
  try {
    return await import("@lydell/node-pty");
  } catch {
    throw new Refusal(
      "marking needs the package @lydell/node-pty, which did not load. Install rps again with its optional dependencies.",
    );
  }
}

export class Screen {
  exit: { exitCode: number; signal?: number } | undefined;
  isFlooded = false;
  private readonly terminal: UnixPty;
  private readonly decoder = new StringDecoder();
  private printed = "";
  private hasEcho = false;
  private wake = (_changed: boolean) => {};

  constructor(pty: Pty, { file, args, cwd }: Launch) {
    // Java announces these two options, in a line that is not the student's.
    const { JAVA_TOOL_OPTIONS, _JAVA_OPTIONS, ...inherited } = process.env;
    const env = { ...inherited, ...RUN_MARK, PYTHONUTF8: "1", NODE_NO_WARNINGS: "1" };
    const options = { name: "xterm", cols: 1000, cwd, env, encoding: null };
    this.terminal = pty.spawn(file, args, options) as UnixPty;
    adopt(this.terminal.pid);
    this.terminal.onData((bytes) => this.receive(bytes));
    this.terminal.on("end", () => this.drain());
    this.terminal.onExit((exit) => {
      this.exit = exit;
      this.wake(true);
    });
  }

  /** What has been printed since the last answer, as a person would see it. */
  get text(): string {
    const printed = this.hasEcho ? this.printed.replace(/^[^\n]*\n?/, "") : this.printed;
    const lines = stripVTControlCharacters(printed).replaceAll(BELL, "").split(/\r*\n/);
    return lines.map((line) => line.slice(line.trimEnd().lastIndexOf("\r") + 1)).join("\n");
  }

  /** Enter is a key of its own, as some readers of raw keys need it to be. */
  async type(answer: string): Promise<void> {
    this.printed = "";
    this.terminal.write(answer);
    while (!this.printed.includes(answer) && !this.exit && !this.isFlooded) {
      if (!(await this.changes(ECHO_MS))) break;
    }
    this.printed = "";
    this.hasEcho = true;
    this.terminal.write("\r");
  }

  /** Whether the program prints or ends within this time. */
  changes(milliseconds: number): Promise<boolean> {
    return new Promise((resolve) => {
      // If it was we who were slow, the text is waiting, and is read before setImmediate runs.
      const timer = setTimeout(() => setImmediate(resolve, false), milliseconds);
      this.wake = (changed) => {
        clearTimeout(timer);
        resolve(changed);
      };
    });
  }

  close(): void {
    killGroup(this.terminal.pid);
  }

  private receive(bytes: Buffer | string): void {
    if (!this.isFlooded) this.printed += this.decoder.write(bytes);
    this.isFlooded = this.printed.length > MAX_OUTPUT;
    this.wake(true);
  }

  /** Node takes a terminal that has hung up for an empty one, and would lose a program's last words. */
  private drain(): void {
    const buffer = Buffer.alloc(MAX_OUTPUT);
    try {
      for (let size = 1; size > 0 && !this.isFlooded; ) {
        size = readSync(this.terminal.fd, buffer);
        this.receive(buffer.subarray(0, size));
      }
    } catch {
      // Now it is empty.
    }
  }
}
