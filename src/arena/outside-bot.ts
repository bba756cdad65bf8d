// The runner's side of the line protocol.

import { parseMove } from "../core/answers.ts";
import { LineSplitter } from "../core/lines.ts";
import { letterOf, type Move, ROCK } from "../core/move.ts";
import { BotProcess, isShortage } from "./bot-process.ts";
import { Countdown } from "./countdown.ts";
import type { Outsider } from "./entrants/outsider.ts";
import type { Contestant, Fault, Remarks, Throw } from "./match.ts";

/** Seconds added to the time for the first move. */
const START_UP = 10;
/** The seeds that bots are sent are below this. */
export const BOT_SEEDS = 2 ** 31;

const FLUSH_ADVICE = "it may not be flushing its output after each move";
const PYTHON_2_ADVICE =
  "it ran under Python 3, but rpscontest ran Python 2: name one with --python2 (`micromamba create -p DIR -c conda-forge python=2.7` installs it)";

/** A bot in a process of its own, for one match. */
export class OutsideBot implements Contestant {
  private process: BotProcess | undefined;
  private request: string;
  private reply: Throw | undefined;
  private fault: Fault | undefined;
  private played = 0;
  private bank: number;
  private readonly remarks: Remarks = { log: "", nonMoves: 0, slowMoves: 0 };
  private wake = () => {};

  constructor(
    private readonly outsider: Outsider,
    rounds: number,
    seed: number,
  ) {
    this.request = `start ${rounds} ${seed}\n`;
    this.bank = outsider.clock.bank;
  }

  /** Throws only if the machine has no room for another process. */
  async start(): Promise<void> {
    try {
      this.process = await BotProcess.start(this.outsider.launch);
    } catch (error) {
      if (isShortage(error)) throw error;
      return this.fail(`could not be started (${(error as Error).message})`);
    }
    const splitter = new LineSplitter();
    this.process.output.on("data", (text: string) => this.hear(splitter.push(text)));
    this.process.output.on("end", () => this.hear(splitter.end()));
    void this.process.ended.then((how) => this.fail(how, how.endsWith("SIGKILL")));
  }

  /** The clock runs from this request to its answer, whatever the opponent does. */
  async move(): Promise<Throw | Fault> {
    const free = this.outsider.clock.perMove + (this.played === 0 ? START_UP : 0);
    this.process?.input.write(this.request);
    const isAwaited = this.reply === undefined && !this.fault;
    const overage = (isAwaited ? await this.waitForReply(free + this.bank) : 0) - free;
    if (overage > 0 && this.bank > 0 && this.reply !== undefined) {
      this.bank = Math.max(0, this.bank - overage);
      this.remarks.slowMoves++;
    }
    return this.reply ?? (this.fault as Fault);
  }

  observe(own: Move, other: Move): void {
    this.request = `${letterOf(own)} ${letterOf(other)}\n`;
    this.reply = undefined;
    this.played++;
  }

  async stop(): Promise<Remarks> {
    await this.process?.stop();
    return { ...this.remarks, log: this.process?.log ?? "" };
  }

  /** Resolves to the seconds that it took. */
  private async waitForReply(seconds: number): Promise<number> {
    const countdown = new Countdown(seconds, () => this.expire(seconds));
    await new Promise<void>((resolve) => {
      this.wake = resolve;
    });
    return countdown.stop();
  }

  private expire(seconds: number): void {
    const { clock, isHosted } = this.outsider;
    const limit =
      clock.bank > 0
        ? `${clock.perMove} s and what was left of its bank of ${clock.bank} s`
        : `${seconds} s`;
    const advice = this.played === 0 && !isHosted ? `; ${FLUSH_ADVICE}` : "";
    this.fail(`did not answer within ${limit}${advice}`, true);
  }

  private hear(lines: Iterable<string>): void {
    for (const line of lines) {
      if (this.fault) return;
      if (line.trim() !== "") this.take(line);
    }
  }

  private take(line: string): void {
    const { isHosted } = this.outsider;
    if (isHosted && line.startsWith("!note ")) {
      const earlier = this.remarks.note ? `${this.remarks.note}\n` : "";
      this.remarks.note = earlier + line.slice("!note ".length);
      return;
    }
    const standIn = isHosted ? STAND_INS.get(line) : undefined;
    if (standIn !== undefined) this.remarks.nonMoves++;
    const reply = standIn ?? parseMove(line);
    if (reply === undefined) this.fail(`answered "${line.slice(0, 40)}", which is not a move`);
    else if (this.reply !== undefined) this.fail("flooded its output with unasked answers");
    else this.reply = reply;
    this.wake();
  }

  private fail(reason: string, mayBeLoad = false): void {
    const advice = this.outsider.python === 3 ? `; ${PYTHON_2_ADVICE}` : "";
    this.fault ??= { reason: reason + advice, mayBeLoad };
    this.process?.kill();
    this.wake();
  }
}

/** What a host answers for a non-move that the bot's own platform would let pass. */
const STAND_INS = new Map<string, Throw>([
  ["!rock", ROCK],
  ["!unscored", "unscored"],
]);
