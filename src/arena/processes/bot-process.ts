// Bots' processes, each in a group of its own so that whatever it starts ends with it.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Duplex, Readable, Writable } from "node:stream";
import type { Launch } from "./launch.ts";
import { adopt, HAS_GROUPS, killGroup, RUN_MARK } from "./reaper.ts";

const LOG_TAIL = 2000;
const GRACE_MS = 250;

export class BotProcess {
  readonly input: Writable;
  readonly output: Readable;
  /** Resolves to how it ended, once all its output has been read. */
  readonly ended: Promise<string>;
  /** The end of its standard error. */
  log = "";
  private readonly child: ChildProcess;

  constructor({ file, args, env, privateChannel }: Launch) {
    this.child = spawn(file, args, {
      detached: HAS_GROUPS,
      env: { ...process.env, ...env, ...RUN_MARK },
      stdio: privateChannel ? ["ignore", "pipe", "pipe", "pipe"] : "pipe",
    });
    const [stdin, stdout, stderr, channel] = this.child.stdio as unknown as Pipes;
    this.input = channel ?? stdin;
    this.output = (channel ?? stdout).setEncoding("utf8");
    for (const stream of channel ? [stdout, stderr] : [stderr]) this.keepLog(stream);
    // A write to a bot that has gone fails, and `ended` already says why it went.
    this.input.on("error", () => {});
    this.ended = once(this.child, "close").then(howItEnded, whyItFailed);
    this.child.on("exit", () => this.kill());
    if (this.child.pid) adopt(this.child.pid);
  }

  /** Closes its input, and gives it a moment to finish by itself. */
  async stop(): Promise<void> {
    this.input.end();
    const impatience = setTimeout(() => {
      this.kill();
      // A process that left the group could hold these open for ever.
      for (const stream of this.child.stdio) stream?.destroy();
    }, GRACE_MS);
    await this.ended;
    clearTimeout(impatience);
  }

  kill(): void {
    if (this.child.pid) killGroup(this.child.pid);
  }

  private keepLog(stream: Readable): void {
    stream.setEncoding("utf8").on("data", (text: string) => {
      this.log = (this.log + text).slice(-LOG_TAIL);
    });
  }
}

type Pipes = [Writable, Readable, Readable, Duplex?];

function howItEnded([code, signal]: unknown[]): string {
  return signal ? `was ended by ${signal}` : `exited with code ${code}`;
}

function whyItFailed(error: Error): string {
  return `could not be started (${error.message})`;
}
