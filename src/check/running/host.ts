// Our end of the line to a host: a process that runs one program again and again, on plain pipes.
//
// We send it lines:
//   start MS        Begin a game, with the clock at MS since 1970.
//   type MS TEXT    Move the clock on by MS, and answer with TEXT.
//   end             Abandon the game that is waiting.
//
// It passes on what the program prints, and among that puts marks, "\0rps:KIND DETAIL\0":
//   ready           For `start`. A host that cannot make a clean start exits instead.
//   cpu MS          The processor time used since the last such mark, at each beat.
//   waiting, exited, crashed, too-deep, unfit
//                   How the program stands, with the log as the detail.

import type { Launch } from "../../programs/launch.ts";
import { type Child, killGroup, startOnPipes } from "../../programs/processes.ts";
import { environmentOf } from "./environment.ts";
import { type Allowance, MAX_OUTPUT } from "./limits.ts";
import type { Reply, Stop } from "./run.ts";
import { visible } from "./visible.ts";

const MARK = /\0rps:([a-z-]+) ([^\0]*)\0/;
const BEAT_MS = 250;
/** A beat with less work than this was spent asleep: even a crowded machine gives more. */
const ASLEEP_MS = 3;
/** By the wall clock, for a host that has stopped beating. */
const BACKSTOP_MS = 90_000;

export class Host {
  /** Settles when the process has gone. */
  readonly closed: Promise<void>;
  private readonly child: Child;
  /** What has come since the last mark, and what came before that in this turn. */
  private unread = "";
  private printed = "";
  private errors = "";
  private isReady = false;
  private lastStop: Omit<Reply, "output"> | undefined;
  private onReady = () => {};
  private onReply: ((reply: Reply) => void) | undefined;

  constructor(
    launch: Launch,
    private readonly allowance: Allowance,
  ) {
    this.child = startOnPipes({ ...launch, env: environmentOf(launch) });
    this.child.stdout.setEncoding("utf8").on("data", (text) => this.receive(text));
    this.child.stderr.setEncoding("utf8").on("data", (text) => this.log(text));
    this.child.on("error", (error) => this.log(error.message));
    // Its going is reported by "close".
    this.child.stdin.on("error", () => {});
    this.closed = new Promise((resolve) => {
      this.child.on("close", (code) => resolve(this.noteClose(code)));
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
    this.allowance.beginTurn();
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
    for (let mark = MARK.exec(this.unread); mark; mark = MARK.exec(this.unread)) {
      const [whole, kind = "", detail = ""] = mark;
      this.printed += this.unread.slice(0, mark.index);
      this.unread = this.unread.slice(mark.index + whole.length);
      if (this.printed.length > MAX_OUTPUT) break;
      this.noteMark(kind, detail);
    }
    // Only what may be the start of a mark need be searched again.
    if (!this.unread.includes("\0")) this.takeUnread();
    if (this.printed.length + this.unread.length > MAX_OUTPUT) this.cutShort("flooded");
  }

  private takeUnread(): void {
    this.printed += this.unread;
    this.unread = "";
  }

  private noteMark(kind: string, detail: string): void {
    if (kind === "cpu") {
      this.noteBeat(Number(detail));
    } else if (kind === "ready") {
      this.isReady = true;
      this.errors = "";
      this.onReady();
    } else {
      this.reply(kind as Stop, detail);
    }
  }

  private noteBeat(work: number): void {
    this.allowance.spend("work", work);
    if (!this.onReply) return;
    if (work < ASLEEP_MS) this.allowance.spend("pause", BEAT_MS);
    const { overrun } = this.allowance;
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
    this.onReply?.({ output: visible(this.printed), stop, log: log.trim() });
    this.onReply = undefined;
    this.printed = "";
  }

  private log(text: string): void {
    this.errors = (this.errors + text).slice(0, MAX_OUTPUT);
  }
}
