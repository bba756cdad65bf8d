// A bot's process, in a group of its own so that whatever it starts ends with it.

import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { once } from "node:events";
import type { Duplex, Readable, Writable } from "node:stream";
import type { Launch } from "../programs/launch.ts";
import { adopt, HAS_GROUPS, killGroup, RUN_MARK } from "../programs/reaper.ts";

const LOG_TAIL = 2000;
const GRACE_MS = 250;

// On Windows, a pipe that is read and written at once must be overlapped. Elsewhere it is a pipe.
const WITH_CHANNEL: StdioOptions = ["ignore", "pipe", "pipe", "overlapped"];

type Pipes = [Writable, Readable, Readable, Duplex?];

export class BotProcess {
  readonly input: Writable;
  readonly output: Readable;
  /** Resolves to how it ended, once all its output has been read. */
  readonly ended: Promise<string>;
  /** The end of its standard error. */
  log = "";

  static async start({ file, args, env, cwd, privateChannel }: Launch): Promise<BotProcess> {
    const child = spawn(file, args, {
      cwd,
      detached: HAS_GROUPS,
      env: { ...process.env, ...env, ...RUN_MARK },
      stdio: privateChannel ? WITH_CHANNEL : "pipe",
    });
    if (child.pid === undefined) throw (await once(child, "error"))[0];
    return new BotProcess(child, child.pid);
  }

  private constructor(
    private readonly child: ChildProcess,
    private readonly pid: number,
  ) {
    adopt(pid);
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
    child.on("exit", () => this.kill());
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
    killGroup(this.pid);
  }
}

const SHORTAGES = ["EMFILE", "ENFILE", "EAGAIN", "ENOMEM", "ERR_WORKER_INIT_FAILED"];

/** Whether it was the machine that could not start something, and no fault of a bot's. */
export function isShortage(error: unknown): boolean {
  return SHORTAGES.includes(`${(error as NodeJS.ErrnoException).code}`);
}
