// A program under a host, which says exactly when it waits, and gives it a seeded world.

import { createRandom, type Random } from "../../core/random.ts";
import { Host } from "./host.ts";
import { TimeBudget } from "./limits.ts";
import { neverStarted, type Runner, type Running } from "./run.ts";
import type { Workspace } from "./workspace.ts";

type Range = readonly [least: number, most: number];

/** From 2001 to 2036, as C programs often keep the time in an `int`. */
const CLOCK_MS: Range = [1.0e12, 2.1e12];
/** How long a person takes over an answer. */
const THINKING_MS: Range = [1000, 10_000];
/** A host skips ordinary pauses, so a program that sleeps is probably stuck. */
const MAX_PAUSE_MS = 5000;

export class Hosted implements Runner {
  readonly isSeeded = true;
  private readonly budget = new TimeBudget(MAX_PAUSE_MS);
  private host: Host | undefined;
  private running: Running | undefined;
  private unhosted: Promise<Runner | undefined> | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly openUnhosted: () => Promise<Runner | undefined>,
  ) {}

  async start(seed: number): Promise<Running> {
    const random = createRandom(seed);
    await this.running?.end();
    if (this.budget.isSpent) return neverStarted("out-of-time");
    if (!this.host || !(await this.host.canStart())) {
      await this.host?.closed;
      this.workspace.reset();
      this.host = new Host(this.workspace.launch, this.budget);
      if (!(await this.host.canStart())) return this.failedStart(this.host);
    }
    this.workspace.reset();
    this.running = await this.play(this.host, random);
    return this.running;
  }

  withoutHost(): Promise<Runner | undefined> {
    this.unhosted ??= this.openUnhosted();
    return this.unhosted;
  }

  async close(): Promise<void> {
    this.host?.kill();
    await this.host?.closed;
    this.host = undefined;
    await (await this.unhosted)?.close();
  }

  private async play(host: Host, random: Random): Promise<Running> {
    const draw = ([least, most]: Range) => least + random.nextInt(most - least);
    let isWaiting = false;
    const ask = async (line: string) => {
      const reply = this.workspace.tidy(await host.ask(line));
      isWaiting = reply.stop === "waiting";
      if (reply.stop === "out-of-memory") {
        this.budget.spendWholeTurn();
        // It may still hold that memory, which would starve the next game.
        host.kill();
        await host.closed;
      }
      return reply;
    };
    return {
      opening: await ask(`start ${draw(CLOCK_MS)}`),
      async type(answer) {
        if (!isWaiting) throw new Error("The program is not waiting for an answer.");
        return ask(`type ${draw(THINKING_MS)} ${answer}`);
      },
      async end() {
        if (isWaiting) host.tell("end");
        isWaiting = false;
      },
    };
  }

  /** None of the student's code has run, so it is not to blame. */
  private async failedStart(host: Host): Promise<Running> {
    const { log } = this.workspace.tidy(await host.ask("end"));
    return neverStarted("unfit", `The program's host did not start.\n${log}`.trim());
  }
}
