// A program on a terminal. Linux says when it waits. Elsewhere, that is a guess from its silence.

import { setTimeout as sleep } from "node:timers/promises";
import { noFault } from "../../programs/languages/compiler.ts";
import type { Pty } from "../../programs/processes.ts";
import type { StartFailure } from "../../programs/program.ts";
import { type Activity, activityOf } from "./activity.ts";
import { ending } from "./ending.ts";
import { shortened, TimeBudget } from "./limits.ts";
import { PseudoTerminal } from "./pseudo-terminal.ts";
import { neverStarted, type Reply, type Runner, type Running, type Stop } from "./run.ts";
import { visible } from "./visible.ts";
import type { Workspace } from "./workspace.ts";

/** The silence that is taken for waiting, by what the last line is. */
const SILENCE_MS = { known: 10, unfinished: 500, finished: 1500, none: 5000 };
/** A program that is known to have a timer running may only be pausing, and gets longer. */
const TIMER_FACTOR = 4;
/** A program that hides what is typed is sent Enter after this long. */
const ECHO_MS = 100;
const MAX_LOOK_MS = 50;
/** Far longer than any pause for effect. */
const MAX_PAUSE_MS = 30_000;
/** C's `time` reads a coarse clock, which may be this far behind ours. */
const CLOCK_LAG_MS = 20;

export async function onTerminal(workspace: Workspace): Promise<Runner | StartFailure> {
  // The package is optional, so that the games install where it does not.
  return import("@lydell/node-pty").then(
    (pty) => new Unhosted(pty, workspace),
    (error) =>
      noFault("It needs a terminal, and the package @lydell/node-pty did not load.", error.message),
  );
}

class Unhosted implements Runner {
  readonly isSeeded = false;
  private readonly budget = new TimeBudget(MAX_PAUSE_MS);
  /** The last lines at which it has waited before. */
  private readonly prompts = new Set<string>();
  private terminal: PseudoTerminal | undefined;

  constructor(
    private readonly pty: Pty,
    private readonly workspace: Workspace,
  ) {}

  async start(): Promise<Running> {
    const { launch, reset } = this.workspace;
    const tidy = (reply: Reply) => this.workspace.tidy(shortened(reply));
    await this.close();
    if (this.budget.isSpent) return neverStarted("out-of-time");
    reset();
    const terminal = new PseudoTerminal(this.pty, launch);
    this.terminal = terminal;
    const game = new Game(terminal, this.budget, this.prompts);
    return {
      opening: tidy(await game.reply()),
      type: (answer) => game.type(answer).then(tidy),
      end: () => terminal.close(),
    };
  }

  nextSecond(): Promise<void> {
    return sleep(1000 - (Date.now() % 1000) + CLOCK_LAG_MS);
  }

  async withoutHost(): Promise<undefined> {
    return undefined;
  }

  async close(): Promise<void> {
    await this.terminal?.close();
  }
}

class Game {
  private activity: Activity = { state: "working", work: 0, wakes: 0 };
  private wakesAtAnswer = 0;
  private hasEcho = false;

  constructor(
    private readonly terminal: PseudoTerminal,
    private readonly budget: TimeBudget,
    private readonly prompts: Set<string>,
  ) {}

  /** Enter is a key of its own, as a program that has taken a raw key must not get it. */
  async type(answer: string): Promise<Reply> {
    this.hasEcho = false;
    if (answer !== "") {
      this.press(answer);
      const stop = await this.until((silence) => this.hasTaken(answer, silence));
      if (stop !== "waiting" || this.terminal.printed.includes("\n")) return this.reply();
    }
    this.hasEcho = true;
    this.press("\r");
    return this.reply();
  }

  async reply(): Promise<Reply> {
    const stop = await this.until((silence) => this.isWaiting(silence));
    if (stop === "waiting") this.prompts.add(this.lastLine);
    else await this.terminal.close();
    const { exit } = this.terminal;
    return stop === "exited" && exit
      ? ending(this.output, exit)
      : { output: this.output, stop, log: "" };
  }

  private get output(): string {
    const text = visible(this.terminal.printed);
    return this.hasEcho ? text.replace(/^\n/, "") : text;
  }

  private get lastLine(): string {
    const { output } = this;
    return output.slice(output.trimEnd().lastIndexOf("\n") + 1).replace(/\d+/g, "");
  }

  private press(keys: string): void {
    this.wakesAtAnswer = this.activity.wakes;
    this.terminal.write(keys);
  }

  private hasTaken(answer: string, silence: number): boolean {
    const { printed } = this.terminal;
    const hasShown = printed.includes(answer) || printed.includes("\n");
    return this.activity.state !== "working" && (hasShown || silence > ECHO_MS);
  }

  private isWaiting(silence: number): boolean {
    const { state, wakes } = this.activity;
    if (state === "working" || state === "pausing") return false;
    const hasReplied = this.terminal.printed !== "" || silence > ECHO_MS;
    if (state === "reading" && wakes !== this.wakesAtAnswer && hasReplied) return true;
    const line = this.lastLine;
    if (line.trim() === "") return silence > SILENCE_MS.none;
    if (this.prompts.has(line)) return state === "watching" || silence > SILENCE_MS.known;
    const limit = line.endsWith("\n") ? SILENCE_MS.finished : SILENCE_MS.unfinished;
    return silence > (state === "watching" ? TIMER_FACTOR * limit : limit);
  }

  /** Watches the program until that holds, or until it stops for another reason. */
  private async until(holds: (silence: number) => boolean): Promise<Stop> {
    const { terminal, budget } = this;
    budget.beginTurn();
    let silence = 0;
    while (true) {
      const [began, { length }] = [performance.now(), terminal.printed];
      if (!terminal.exit) await terminal.change(Math.min(silence / 4, MAX_LOOK_MS));
      const elapsed = performance.now() - began;
      if (!terminal.exit) this.look(elapsed);
      silence = terminal.printed.length === length ? silence + elapsed : 0;
      if (silence === 0) budget.endPause();
      if (terminal.isFlooded) return "flooded";
      if (terminal.exit) return "exited";
      if (holds(silence)) return "waiting";
      if (budget.overrun) return budget.overrun;
    }
  }

  private look(elapsed: number): void {
    const activity = activityOf(this.terminal.pid);
    const work = Math.max(activity.work, this.activity.work);
    this.budget.spend("work", work - this.activity.work);
    if (activity.state !== "working") this.budget.spend("pause", elapsed);
    if (activity.state === "reading" || activity.state === "watching") this.terminal.drain();
    this.activity = { ...activity, work };
  }
}
