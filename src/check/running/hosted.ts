// A program under a host, which says exactly when it waits.

import { randomInt } from "node:crypto";
import type { Launch } from "../../programs/launch.ts";
import { Host } from "./host.ts";
import { Allowance } from "./limits.ts";
import { neverStarted } from "./never-started.ts";
import type { Reply, Running, Startable } from "./run.ts";

/** From 2001 to 2036, as C programs often keep the time in an `int`. */
const CLOCK_MS = [1.0e12, 2.1e12] as const;
/** How long a person takes over an answer. */
const THINKING_MS = [1000, 10_000] as const;

export class Hosted implements Startable {
  readonly isHosted = true;
  private readonly allowance = new Allowance();
  private host: Host | undefined;
  private running: Running | undefined;

  constructor(
    private readonly launch: Launch,
    private readonly restoreFolder: () => void,
  ) {}

  async start(): Promise<Running> {
    await this.running?.end();
    if (this.allowance.isSpent) return neverStarted("out-of-time");
    if (!this.host || !(await this.host.canStart())) {
      await this.host?.closed;
      this.host = new Host(this.launch, this.allowance);
      if (!(await this.host.canStart())) return this.failedStart(this.host);
    }
    this.restoreFolder();
    const opening = await this.host.ask(`start ${randomInt(...CLOCK_MS)}`);
    this.running = game(this.host, opening);
    return this.running;
  }

  async close(): Promise<void> {
    this.host?.kill();
    await this.host?.closed;
    this.host = undefined;
  }

  /** None of the student's code has run, so it is not to blame. */
  private async failedStart(host: Host): Promise<Running> {
    const { log } = await host.ask("end");
    return neverStarted("unfit", `The program's host did not start.\n${log}`.trim());
  }
}

function game(host: Host, opening: Reply): Running {
  let isWaiting = opening.stop === "waiting";
  return {
    opening,
    async type(answer) {
      if (!isWaiting) throw new Error("The program is not waiting for an answer.");
      const reply = await host.ask(`type ${randomInt(...THINKING_MS)} ${answer}`);
      isWaiting = reply.stop === "waiting";
      return reply;
    },
    async end() {
      if (isWaiting) host.tell("end");
      isWaiting = false;
    },
  };
}
