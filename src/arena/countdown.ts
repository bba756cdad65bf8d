// A bot's clock. It stands still while this process does, as when the machine is suspended.

const TICK_MS = 50;
/** A tick that comes later than this was not the bot's doing. */
const LONGEST_TICK_MS = 150;

export class Countdown {
  private spent = 0;
  private since = performance.now();
  private timer: NodeJS.Timeout | undefined;
  private lastChance: NodeJS.Immediate | undefined;

  constructor(
    private readonly seconds: number,
    private readonly expire: () => void,
  ) {
    this.tick();
  }

  /** Returns the seconds that it ran for. */
  stop(): number {
    clearTimeout(this.timer);
    clearImmediate(this.lastChance);
    return this.lap() / 1000;
  }

  private tick(): void {
    const left = this.seconds * 1000 - this.lap();
    if (left > 0) this.timer = setTimeout(() => this.tick(), Math.min(left, TICK_MS));
    // If it was we who were slow, the answer is in the pipe, and is read before setImmediate runs.
    else this.lastChance = setImmediate(this.expire);
  }

  private lap(): number {
    const now = performance.now();
    this.spent += Math.min(now - this.since, LONGEST_TICK_MS);
    this.since = now;
    return this.spent;
  }
}
