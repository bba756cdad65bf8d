// A bot's process: its input and output, its log, and how it ended.

import { once } from "node:events";
import type { Duplex, Readable, Writable } from "node:stream";
import type { Launch } from "../programs/launch.ts";
import { type Child, killGroup, startOnPipes } from "../programs/processes.ts";

const LOG_TAIL = 2000;
const GRACE_MS = 250;

type Pipes = [Writable, Readable, Readable, Duplex?];

export class BotProcess {
  readonly input: Writable;
  readonly output: Readable;
  /** Resolves to how it ended, once all its output has been read. */
  readonly ended: Promise<string>;
  /** The end of its standard error. */
  log = "";

  static async start(launch: Launch): Promise<BotProcess> {
    const child = startOnPipes(launch);
    if (child.pid === undefined) throw (await once(child, "error"))[0];
    return new BotProcess(child);
  }

  private constructor(private readonly child: Child) {
    const [stdin, stdout, stderr, channel] = child.stdio as unknown as Pipes;
    this.input = channel ?? stdin;
    this.output = (channel ?? stdout).setEncoding("utf8");
    for (const stream of channel ? [stdout, stderr] : [stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        this.log = (this.log + text).slice(-LOG_TAIL);
      });
    }
    // A write to a bot that has gone fails, and `ended` already says why it went.
    this.input.on("error", () => {});
    this.ended = once(child, "close").then(([code, signal]) =>
      signal ? `was ended by ${signal}` : `exited with code ${code}`,
    );
  }

  /** Closes its input, and gives it a moment to finish by itself. */
  async stop(): Promise<void> {
    this.input.end();
    const timer = setTimeout(() => this.kill(), GRACE_MS);
    await this.ended;
    clearTimeout(timer);
  }

  kill(): void {
    killGroup(this.child.pid);
  }
}

const SHORTAGES = ["EMFILE", "ENFILE", "EAGAIN", "ENOMEM", "ERR_WORKER_INIT_FAILED"];

/** Whether it was the machine that could not start something, and no fault of a bot's. */
export function isShortage(error: unknown): boolean {
  return SHORTAGES.includes(`${(error as NodeJS.ErrnoException).code}`);
}
