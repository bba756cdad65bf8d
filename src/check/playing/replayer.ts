// Lets play go back to any earlier turn, by starting the program again with the same answers.

import { isBroken, runUpTo, type Turn } from "../reading/turn.ts";
import type { Reply, Runner, Running } from "../running/run.ts";

/** Each hang takes seconds, and a few show all that there is to show. */
const MAX_HANGS = 5;
const MAX_FLOODS = 60;
/** A program that cannot be seeded comes back to a turn only by luck. */
const TRIES_BY_LUCK = 4;

/** The turns that are played twice, to see that they repeat. */
const SPOT_CHECKS = Array.from({ length: 20 }, (_, i) => (i + 2) ** 2);

const NOT_REACHED: Reply = { output: "", stop: "out-of-time", log: "" };

export class Replayer {
  /** A program that should repeat has given two replies to the same seed and answers. */
  hasDiverged = false;
  private readonly openings = new Map<number, Turn>();
  private readonly replies = new WeakMap<Turn, Map<string, Turn>>();
  private live: { running: Running; turn: Turn } | undefined;
  private turns = 0;
  private readonly stops = { hung: 0, flooded: 0, "out-of-time": 0 };

  constructor(private readonly runner: Runner) {}

  get isSeeded(): boolean {
    return this.runner.isSeeded;
  }

  /** Once it is, every new turn is "out-of-time". */
  get isSpent(): boolean {
    const { hung, flooded, "out-of-time": late } = this.stops;
    return this.hasDiverged || hung >= MAX_HANGS || flooded >= MAX_FLOODS || late > 0;
  }

  async start(seed: number): Promise<Turn> {
    const known = this.isSeeded ? this.openings.get(seed) : undefined;
    if (known) return known;
    const place = { seed, typed: undefined, previous: undefined, continuesReply: false };
    if (this.isSpent) return { ...NOT_REACHED, ...place };
    const running = await this.runner.start(seed);
    const turn = { ...this.counted(running.opening), ...place };
    this.live = { running, turn };
    this.openings.set(seed, turn);
    return turn;
  }

  /** Answers a turn, wherever the program now stands. A run that has stopped stays so. */
  async after(previous: Turn, typed: string, continuesReply = false): Promise<Turn> {
    if (previous.stop !== "waiting") return previous;
    const replies = this.replies.get(previous) ?? new Map<string, Turn>();
    const known = this.isSeeded ? replies.get(typed) : undefined;
    if (known) return known;
    const place = { seed: previous.seed, typed, previous, continuesReply };
    const running = await this.runningAt(previous);
    if (!running) return { ...NOT_REACHED, ...place };
    const turn = { ...this.counted(await running.type(typed)), ...place };
    this.live = { running, turn };
    this.replies.set(previous, replies.set(typed, turn));
    if (this.isSeeded && SPOT_CHECKS.includes(++this.turns)) await this.spotCheck(turn);
    return turn;
  }

  /** Call this when something else has used the runner. */
  forgetLiveRun(): void {
    this.live = undefined;
  }

  /** A program may draw on something that its host cannot seed. */
  private async spotCheck(turn: Turn): Promise<void> {
    if (isBroken(turn)) return;
    this.live = undefined;
    const running = await this.runningAt(turn);
    this.live = running && { running, turn };
  }

  private async runningAt(turn: Turn): Promise<Running | undefined> {
    if (this.isSpent) return undefined;
    if (this.live?.turn === turn) return this.live.running;
    this.live = undefined;
    for (let tries = this.isSeeded ? 1 : TRIES_BY_LUCK; tries > 0 && !this.isSpent; tries--) {
      const running = await this.replay(turn);
      if (running) return running;
    }
    this.hasDiverged ||= this.isSeeded && !this.isSpent;
    return undefined;
  }

  private async replay(last: Turn): Promise<Running | undefined> {
    const running = await this.runner.start(last.seed);
    for (const { typed, output, stop } of runUpTo(last)) {
      const reply = this.counted(typed === undefined ? running.opening : await running.type(typed));
      if (reply.stop !== stop || reply.output !== output) return undefined;
    }
    return running;
  }

  private counted(reply: Reply): Reply {
    if (reply.stop in this.stops) this.stops[reply.stop as keyof typeof this.stops]++;
    return reply;
  }
}
