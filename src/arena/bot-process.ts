// A bot's process: its input and output, its log, and how it ended.

import { once } from "node:events";
import type { Duplex, Readable, Writable } from "node:stream";
import { MEMORY_MB, OUT_OF_MEMORY } from "../programs/confinement/memory.ts";
import { isConfined } from "../programs/confinement/wrap.ts";
import { withoutTempPaths } from "../programs/copy.ts";
import type { Launch } from "../programs/launch.ts";
import { type Child, killGroup, startOnPipes } from "../programs/processes.ts";
import { failedOnOutsidePath, PATH_ADVICE, signalBehind } from "./confined-ending.ts";

const LOG_TAIL = 2000;
const GRACE_MS = 250;

type Pipes = [Writable, Readable, Readable, Duplex?];

export class BotProcess {
  readonly input: Writable;
  readonly output: Readable;
  /** Resolves to how it ended, once all its output has been read. */
  readonly ended: Promise<string>;
  private tail = "";
  private isOutOfMemory = false;

  static async start(launch: Launch): Promise<BotProcess> {
    const child = startOnPipes(launch);
    if (child.pid === undefined) throw (await once(child, "error"))[0];
    return new BotProcess(child, isConfined(launch));
  }

  private constructor(
    private readonly child: Child,
    private readonly isConfined: boolean,
  ) {
    const [stdin, stdout, stderr, channel] = child.stdio as unknown as Pipes;
    this.input = channel ?? stdin;
    this.output = (channel ?? stdout).setEncoding("utf8");
    for (const stream of channel ? [stdout, stderr] : [stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        // Node follows its message with a stack that may be longer than the tail.
        this.isOutOfMemory ||= OUT_OF_MEMORY.test(this.tail + text);
        this.tail = (this.tail + text).slice(-LOG_TAIL);
      });
    }
    // A write to a bot that has gone fails, and `ended` already says why it went.
    this.input.on("error", () => {});
    this.ended = once(child, "close").then(([code, signal]) => this.ending(code, signal));
  }

  /** The end of its standard error. */
  get log(): string {
    return withoutTempPaths(this.tail);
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

  private ending(code: number | null, ownSignal: string | null): string {
    const signal = ownSignal ?? (this.isConfined ? signalBehind(code) : undefined);
    const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
    if (!this.isConfined) return how;
    if (this.isOutOfMemory)
      return `ran out of memory, of which a bot may take up to ${MEMORY_MB} MB`;
    return failedOnOutsidePath(this.log) ? `${how}; ${PATH_ADVICE}` : how;
  }
}

const SHORTAGES = ["EMFILE", "ENFILE", "EAGAIN", "ENOMEM", "ERR_WORKER_INIT_FAILED"];

/** Whether it was the machine that could not start something, and no fault of a bot's. */
export function isShortage(error: unknown): boolean {
  return SHORTAGES.includes(`${(error as NodeJS.ErrnoException).code}`);
}
