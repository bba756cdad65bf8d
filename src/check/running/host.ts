// Our end of the pipes to a host: a process that runs one program again and again.
//
// We send it lines:
//   start MS        Begin a game. MS is the time since 1970, and also seeds every source of entropy.
//   type MS TEXT    Move the clock on by MS, and answer with TEXT.
//   end             Abandon the game that is waiting.
//
// It passes on what the program prints, and among that puts messages, "\0rps:KIND DETAIL\0":
//   ready           For `start`. A host that cannot make a clean start exits instead.
//   cpu MS          A heartbeat, with the processor time used since the last one.
//   waiting, exited, crashed, too-deep, unfit
//                   How the program stands, with the log as the detail.

import { signalBehind } from "../../programs/confinement/wrap.ts";
import type { Launch } from "../../programs/launch.ts";
import { type Child, killGroup, startOnPipes } from "../../programs/processes.ts";
import { MAX_OUTPUT, shortened, type TimeBudget } from "./limits.ts";
import type { Reply, Stop } from "./run.ts";
import { visible } from "./visible.ts";

const MESSAGE = /\0rps:([a-z-]+) ([^\0]*)\0/;
const HEARTBEAT_MS = 250;
/** A heartbeat with less work than this was spent asleep: even a crowded machine gives more. */
const ASLEEP_MS = 3;
/** By the wall clock, for a host that sends no heartbeat. */
const BACKSTOP_MS = 90_000;

export class Host {
  /** Settles when the process has gone. */
  readonly closed: Promise<void>;
  private readonly child: Child;
  /** What has come since the last message, and what came before that in this turn. */
  private unread = "";
  private printed = "";
  private errors = "";
  private isReady = false;
  private lastStop: Omit<Reply, "output"> | undefined;
  private onReady = () => {};
  private onReply: ((reply: Reply) => void) | undefined;

  constructor(
    launch: Launch,
    private readonly budget: TimeBudget,
  ) {
    this.child = startOnPipes(launch);
    this.child.stdout.setEncoding("utf8").on("data", (text) => this.receive(text));
    this.child.stderr.setEncoding("utf8").on("data", (text) => this.log(text));
    this.child.on("error", (error) => this.log(error.message));
    // Its going is reported by "close".
    this.child.stdin.on("error", () => {});
    this.closed = new Promise((resolve) => {
      this.child.on("close", (code) =>
        resolve(this.noteClose(signalBehind(launch, code) ? null : code)),
      );
    });
  }

  /** Waits until it can start a game, or has gone. */
  async canStart(): Promise<boolean> {
    if (!this.isReady && !this.lastStop) {
      const backstop = setTimeout(() => this.cutShort("hung"), BACKSTOP_MS);
      await new Promise<void>((resolve) => {
        this.onReady = resolve;
      });
      clearTimeout(backstop);
    }
    return !this.lastStop;
  }

  /** Sends a line, and waits for the program to stop. */
  async ask(line: string): Promise<Reply> {
    if (this.lastStop) return { output: "", ...this.lastStop };
    this.budget.beginTurn();
    this.printed = "";
    this.tell(line);
    const backstop = setTimeout(() => this.cutShort("hung"), BACKSTOP_MS);
    const reply = await new Promise<Reply>((resolve) => {
      this.onReply = resolve;
    });
    clearTimeout(backstop);
    return reply;
  }

  tell(line: string): void {
    this.isReady = false;
    this.child.stdin.write(`${line}\n`);
  }

  kill(): void {
    if (this.child.pid) killGroup(this.child.pid);
  }

  private receive(text: string): void {
    if (this.lastStop) return;
    this.unread += text;
    for (let message = MESSAGE.exec(this.unread); message; message = MESSAGE.exec(this.unread)) {
      const [whole, kind = "", detail = ""] = message;
      this.printed += this.unread.slice(0, message.index);
      this.unread = this.unread.slice(message.index + whole.length);
      if (this.printed.length > MAX_OUTPUT) break;
      this.noteMessage(kind, detail);
    }
    // Only what may be the start of a message need be searched again.
    if (!this.unread.includes("\0")) this.takeUnread();
    if (this.printed.length + this.unread.length > MAX_OUTPUT) this.cutShort("flooded");
  }

  private takeUnread(): void {
    this.printed += this.unread;
    this.unread = "";
  }

  private noteMessage(kind: string, detail: string): void {
    if (kind === "cpu") {
      this.noteHeartbeat(Number(detail));
    } else if (kind === "ready") {
      this.isReady = true;
      this.errors = "";
      this.onReady();
    } else {
      this.reply(kind as Stop, detail);
    }
  }

  private noteHeartbeat(work: number): void {
    this.budget.spend("work", work);
    if (!this.onReply) return;
    if (work < ASLEEP_MS) this.budget.spend("pause", HEARTBEAT_MS);
    const { overrun } = this.budget;
    if (overrun) this.cutShort(overrun);
  }

  private noteClose(code: number | null): void {
    const hasCrashed = code === null || (code !== 0 && this.errors !== "");
    this.cutShort(hasCrashed ? "crashed" : "exited", hasCrashed ? this.errors : "");
  }

  private cutShort(stop: Stop, log = ""): void {
    this.lastStop ??= { stop, log };
    this.kill();
    this.takeUnread();
    this.reply(stop, log);
    this.onReady();
  }

  private reply(stop: Stop, log: string): void {
    this.onReply?.(shortened({ output: visible(this.printed), stop, log: log.trim() }));
    this.onReply = undefined;
    this.printed = "";
  }

  private log(text: string): void {
    this.errors = (this.errors + text).slice(0, MAX_OUTPUT);
  }
}
