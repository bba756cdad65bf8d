// The runner's side of the line protocol.

import { parseMove } from "../core/answers.ts";
import { LineSplitter } from "../core/lines.ts";
import { letterOf, type Move } from "../core/move.ts";
import type { Launch } from "./launch.ts";
import { BotProcess } from "./processes.ts";

/** Seconds added to the time for the first move. */
const START_UP = 10;
/** The seeds that bots are sent are below this. */
export const BOT_SEEDS = 2 ** 31;

/** A bot this quick spends its time waking up, not thinking, so it need not wait its turn. */
const QUICK_MS = 0.3;

export interface Fault {
  reason: string;
  stderr: string;
}

/** A bot in a process of its own, for one match. */
export class OutsideBot {
  private readonly process: BotProcess;
  private answer: Move | undefined;
  private reason: string | undefined;
  private played = 0;
  private unsent: string | undefined;
  private sentAt = 0;
  private isQuick = false;
  private wake = () => {};

  constructor(
    launch: Launch,
    private readonly rounds: number,
    seed: number,
    private readonly timeout: number,
  ) {
    const splitter = new LineSplitter();
    this.process = new BotProcess(launch);
    this.process.output.on("data", (text: string) => this.hear(splitter.push(text)));
    this.process.output.on("end", () => this.hear(splitter.end()));
    void this.process.ended.then((how) => this.fail(how));
    this.process.input.write(`start ${rounds} ${seed}\n`);
  }

  async move(): Promise<Move | Fault> {
    this.sendRound();
    if (this.answer === undefined && this.reason === undefined) await this.waitForAnswer();
    if (this.answer !== undefined) return this.answer;
    await this.stop();
    return { reason: `${this.reason}`, stderr: this.process.log };
  }

  observe(own: Move, other: Move): void {
    this.unsent = `${letterOf(own)} ${letterOf(other)}\n`;
    // A round asks for another move, so it goes early only if there is sure to be one.
    if (++this.played < this.rounds && this.isQuick) this.sendRound();
  }

  stop(): Promise<void> {
    return this.process.stop();
  }

  private sendRound(): void {
    if (this.unsent === undefined) return;
    this.answer = undefined;
    this.sentAt = performance.now();
    this.process.input.write(this.unsent);
    this.unsent = undefined;
  }

  private async waitForAnswer(): Promise<void> {
    const seconds = this.timeout + (this.played === 0 ? START_UP : 0);
    const expire = () => this.fail(`did not answer within ${seconds} s`);
    // If it was we who were slow, the answer is in the pipe, and is read before setImmediate runs.
    let lastChance: NodeJS.Immediate | undefined;
    const timer = setTimeout(() => {
      lastChance = setImmediate(expire);
    }, seconds * 1000);
    await new Promise<void>((resolve) => {
      this.wake = resolve;
    });
    clearTimeout(timer);
    clearImmediate(lastChance);
  }

  private hear(lines: Iterable<string>): void {
    for (const line of lines) {
      if (this.reason !== undefined) return;
      if (line.trim() !== "") this.take(line);
    }
  }

  private take(line: string): void {
    const move = parseMove(line);
    if (move === undefined) this.fail(`answered "${line.slice(0, 40)}", which is not a move`);
    else if (this.answer !== undefined) this.fail("flooded its output with unasked answers");
    else this.answer = move;
    this.isQuick = performance.now() - this.sentAt < QUICK_MS;
    this.wake();
  }

  private fail(reason: string): void {
    this.reason ??= reason;
    this.process.kill();
    this.wake();
  }
}
