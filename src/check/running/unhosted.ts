// A program on a terminal. Linux says when it waits. Elsewhere, that is a guess from its silence.

import { noFault } from "../../programs/languages/compiler.ts";
import type { Launch } from "../../programs/launch.ts";
import type { StartFailure } from "../../programs/program.ts";
import { type Activity, activityOf } from "./activity.ts";
import { Allowance } from "./limits.ts";
import { neverStarted } from "./never-started.ts";
import { PseudoTerminal, type Pty } from "./pseudo-terminal.ts";
import type { Reply, Running, Startable, Stop } from "./run.ts";
import { visible } from "./visible.ts";

/** The silence that is taken for waiting, by what the last line is. */
const SILENCE_MS = { known: 10, unfinished: 500, finished: 1500, none: 5000 };
/** A program that hides what is typed is sent Enter after this long. */
const ECHO_MS = 100;
const MAX_LOOK_MS = 50;
/** How interpreters begin their account of a crash. Node's has a line of source and a caret. */
const CRASH_REPORT =
  /Traceback \(most recent|Exception in thread|terminate called|^panic: |^thread '.*' .*panicked|^\S+:\d+\n.*\n *\^|^.*(Error|Exception)\b/m;

export async function onTerminal(launch: Launch, restoreFolder: () => void) {
  // The package is optional, so that the games install where it does not.
  return import("@lydell/node-pty").then(
    (pty): Startable => new Unhosted(pty, launch, restoreFolder),
    (error): StartFailure =>
      noFault("It needs a terminal, and the package @lydell/node-pty did not load.", error.message),
  );
}

class Unhosted implements Startable {
  readonly isHosted = false;
  private readonly allowance = new Allowance();
  /** The last lines at which it has waited before. */
  private readonly prompts = new Set<string>();
  private terminal: PseudoTerminal | undefined;

  constructor(
    private readonly pty: Pty,
    private readonly launch: Launch,
    private readonly restoreFolder: () => void,
  ) {}

  async start(): Promise<Running> {
    await this.close();
    if (this.allowance.isSpent) return neverStarted("out-of-time");
    this.restoreFolder();
    const terminal = new PseudoTerminal(this.pty, this.launch);
    this.terminal = terminal;
    const game = new Game(terminal, this.allowance, this.prompts);
    const opening = await game.reply();
    return { opening, type: (answer) => game.type(answer), end: () => terminal.close() };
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
    private readonly allowance: Allowance,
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
    if (stop !== "exited") return { output: this.output, stop, log: "" };
    return ending(this.output, this.terminal.exit);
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
    return silence > (line.endsWith("\n") ? SILENCE_MS.finished : SILENCE_MS.unfinished);
  }

  /** Watches the program until that holds, or until it stops for another reason. */
  private async until(holds: (silence: number) => boolean): Promise<Stop> {
    const { terminal, allowance } = this;
    allowance.beginTurn();
    let silence = 0;
    while (true) {
      const [began, { length }] = [performance.now(), terminal.printed];
      if (!terminal.exit) await terminal.change(Math.min(silence / 4, MAX_LOOK_MS));
      const elapsed = performance.now() - began;
      if (!terminal.exit) this.look(elapsed);
      silence = terminal.printed.length === length ? silence + elapsed : 0;
      if (terminal.isFlooded) return "flooded";
      if (terminal.exit) return "exited";
      if (holds(silence)) return "waiting";
      if (allowance.overrun) return allowance.overrun;
    }
  }

  private look(elapsed: number): void {
    const activity = activityOf(this.terminal.pid);
    const work = Math.max(activity.work, this.activity.work);
    this.allowance.spend("work", work - this.activity.work);
    if (activity.state !== "working") this.allowance.spend("pause", elapsed);
    if (activity.state === "reading" || activity.state === "watching") this.terminal.drain();
    this.activity = { ...activity, work };
  }
}

/** An exit code alone says nothing: a C program with `void main` ends with any at all. */
function ending(output: string, exit: PseudoTerminal["exit"]): Reply {
  const report = exit?.exitCode || exit?.signal ? output.search(CRASH_REPORT) : -1;
  if (report < 0 && !exit?.signal) return { output, stop: "exited", log: "" };
  if (report < 0) return { output, stop: "crashed", log: `Ended by signal ${exit?.signal}` };
  const log = output.slice(report).trim();
  const isTooDeep = /RecursionError|StackOverflow|Maximum call stack/.test(log);
  return { output: output.slice(0, report), stop: isTooDeep ? "too-deep" : "crashed", log };
}
