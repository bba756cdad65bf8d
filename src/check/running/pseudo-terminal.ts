// A process on a pseudo-terminal, and what it has printed.

import { readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import type { IPty } from "@lydell/node-pty";
import { signalBehind } from "../../programs/confinement/wrap.ts";
import type { Launch } from "../../programs/launch.ts";
import { HAS_GROUPS, killGroup, type Pty, startOnTerminal } from "../../programs/processes.ts";
import { MAX_OUTPUT } from "./limits.ts";

/** What node-pty's terminals have, beyond its declared types. */
type UnixPty = IPty & { fd: number; on(event: "end", listener: () => void): void };

/** So wide that no line is wrapped. */
const COLUMNS = 1000;
const buffer = Buffer.alloc(8192);

export class PseudoTerminal {
  printed = "";
  exit: { exitCode: number; signal?: number } | undefined;
  private readonly pty: UnixPty;
  private readonly decoder = new StringDecoder();
  private readonly exited: Promise<unknown>;
  private isClosed = false;
  private wake = () => {};

  constructor(pty: Pty, launch: Launch) {
    const options = { name: "xterm", cols: COLUMNS, encoding: null };
    this.pty = startOnTerminal(pty, launch, options) as UnixPty;
    this.pty.onData((bytes) => this.receive(bytes));
    // Node takes a terminal that has hung up for an empty one, and would lose the last words.
    this.pty.on("end", () => this.drain());
    this.exited = new Promise((resolve) => this.pty.onExit(resolve));
    this.pty.onExit((exit) => {
      this.exit = { ...exit, signal: signalBehind(launch, exit.exitCode) ?? exit.signal ?? 0 };
      this.wake();
    });
  }

  get pid(): number {
    return this.pty.pid;
  }

  get isFlooded(): boolean {
    return this.printed.length > MAX_OUTPUT;
  }

  write(keys: string): void {
    this.printed = "";
    this.pty.write(keys);
  }

  /** Returns when the program prints or ends, or after this long. */
  change(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      // If it was we who were slow, the text is waiting, and is read before setImmediate runs.
      const timer = setTimeout(() => setImmediate(resolve), milliseconds);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  /** Takes what is still on its way to us. */
  drain(): void {
    try {
      for (let size = 1; size > 0 && !this.isFlooded; ) {
        size = readSync(this.pty.fd, buffer);
        this.receive(buffer.subarray(0, size));
      }
    } catch {
      // Now it is empty.
    }
  }

  async close(): Promise<void> {
    if (HAS_GROUPS) killGroup(this.pid);
    else if (!this.isClosed) this.pty.kill();
    this.isClosed = true;
    await this.exited;
  }

  private receive(bytes: Buffer | string): void {
    if (!this.isFlooded) this.printed += this.decoder.write(bytes);
    this.wake();
  }
}
