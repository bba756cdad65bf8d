// One start of a script, with a world of its own: streams, timers, globals and modules.

import { setImmediate as nextTurn } from "node:timers/promises";
import { halt, receive, send, show } from "./channel.ts";
import type { Clock } from "./clock.ts";
import { browserGlobals, Keyboard, type Person, screenFor, standInModules } from "./console.ts";
import { diagnose } from "./diagnosis.ts";
import { Modules } from "./modules.ts";

/** While a program listens, a timer further off than this is a time limit. We answer in time. */
const PAUSE_MS = 5000;
/** Timers that keep firing for this long are a clock on display, and the program is waiting. */
const SHOW_MS = 60_000;
/** A program that has caught this many of our attempts to stop it will catch them all. */
const MAX_THROWS = 50;

export class Game implements Person {
  private readonly keyboard = new Keyboard();
  private hasAsked = false;
  private isOver = false;
  private throws = 0;
  private answeredAt = 0;

  constructor(private readonly clock: Clock) {}

  async play(script: string): Promise<void> {
    const { clock } = this;
    const timers = { timers: clock.globals, "timers/promises": { setTimeout: clock.pause } };
    const performance = { perf_hooks: { performance: clock.globals.performance } };
    const modules = new Modules({ ...standInModules(this), ...timers, ...performance });
    let defined: unknown;
    this.install();
    modules.runMain(script).then((game) => (defined = game), this.crash);
    await this.runToEnd();
    if (!this.isOver && !this.hasAsked && typeof defined === "function") {
      await this.call(defined as () => unknown);
    }
    this.finish();
    await nextTurn();
  }

  /** As a browser's console would. If it takes arguments, what goes wrong without them is our doing. */
  private async call(game: () => unknown): Promise<void> {
    const needsArguments = game.length > 0;
    const giveUp = () => this.stop("unfit", `It never calls ${game.name}, which takes arguments.`);
    const showResult = (result: unknown) => result !== undefined && console.log(result);
    const called = Promise.resolve()
      .then(() => game())
      .then(showResult);
    called.catch(needsArguments ? giveUp : this.crash);
    await this.runToEnd();
    if (needsArguments && !this.hasAsked) giveUp();
  }

  readonly crash = (error: unknown): void => this.stop(...diagnose(error));

  show(text: string): void {
    if (!this.isOver) show(text);
  }

  ask(): string {
    if (this.isOver) this.unwind();
    this.hasAsked = true;
    send("waiting");
    const { verb, milliseconds, text } = receive();
    if (verb === "end") {
      this.isOver = true;
      this.unwind();
    }
    this.clock.skip(milliseconds);
    this.answeredAt = this.clock.elapsed;
    return text;
  }

  private install(): void {
    const screen = screenFor(this);
    const exit = () => {
      this.finish();
      this.unwind();
    };
    const wait = (...[, , , milliseconds]: number[]) => this.clock.skip(milliseconds ?? 0);
    define(process, { stdin: this.keyboard, stdout: screen, stderr: screen, exit });
    define(process, this.clock.processMethods);
    define(globalThis, { ...this.clock.globals, ...browserGlobals(this, screen) });
    define(Atomics, { wait });
  }

  /** Stands in for the event loop: when all is quiet, the program waits or has ended. */
  private async runToEnd(): Promise<void> {
    while (!this.isOver) {
      await nextTurn();
      try {
        if (!this.isOver && !isBusy() && !this.step()) return;
      } catch (error) {
        this.crash(error);
      }
    }
  }

  private step(): boolean {
    if (!this.keyboard.isRead) return this.clock.fireNext(Infinity);
    const limit = Math.min(this.clock.elapsed + PAUSE_MS, this.answeredAt + SHOW_MS);
    // An interval that ticks beside a question is a countdown, which we answer in time.
    if (!this.clock.fireNext(limit, !this.keyboard.isAsked)) this.keyboard.type(this.ask());
    return true;
  }

  private finish(): void {
    const listeners = process.listeners("exit");
    process.removeAllListeners("exit");
    for (const listener of listeners) listener(0);
    this.stop("exited", "");
  }

  private stop(kind: string, log: string): void {
    if (!this.isOver) send(kind, log);
    this.isOver = true;
  }

  private unwind(): never {
    if (++this.throws > MAX_THROWS) halt();
    throw new Error("The game is over.");
  }
}

function isBusy(): boolean {
  return process.getActiveResourcesInfo().some((kind) => /Immediate|Req/.test(kind));
}

function define(target: object, values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}
