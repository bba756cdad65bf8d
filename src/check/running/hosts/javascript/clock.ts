// A virtual clock, and timers that fire without the wait.

import { promisify } from "node:util";
import { createRandom, type Random } from "../../../../core/random.ts";

const NANOSECONDS_IN_MS = 1_000_000;
const NANOSECONDS_IN_SECOND = 1_000_000_000n;

interface Timer {
  due: number;
  repeats: boolean;
  /** False after `unref`. */
  keepsAlive: boolean;
  fire(): void;
}

export class Clock {
  private readonly timers = new Map<number, Timer>();
  private lastId = 0;
  /** Milliseconds since the game began. */
  elapsed = 0;
  private jitter: Random | undefined;

  /** A browser forgives `setTimeout(play(), 1000)`, and Node does not. */
  constructor(
    private readonly origin: number,
    private readonly isInBrowser: boolean,
  ) {}

  /**
   * Each look takes about 1 ms, so that a loop that watches the clock soon ends. The exact time
   * varies, as a program may take its last digits for a random number.
   */
  look(): number {
    this.jitter ??= createRandom(~this.origin >>> 0);
    this.elapsed += 0.5 + this.jitter.nextInt(NANOSECONDS_IN_MS) / NANOSECONDS_IN_MS;
    return this.elapsed;
  }

  skip(milliseconds: number): void {
    this.elapsed += milliseconds;
  }

  /** Fires the next timer, if it is due by then and some timer keeps the program alive. */
  fireNext(limit: number, withIntervals = true): boolean {
    const timers = [...this.timers].filter(([, timer]) => withIntervals || !timer.repeats);
    const [next] = timers.sort(([, a], [, b]) => a.due - b.due);
    const isAlive = timers.some(([, timer]) => timer.keepsAlive);
    if (!next || !isAlive || next[1].due > limit) return false;
    const [id, timer] = next;
    this.timers.delete(id);
    this.elapsed = Math.max(this.elapsed, timer.due);
    timer.fire();
    return true;
  }

  readonly pause = (milliseconds = 0, value?: unknown) =>
    new Promise((resolve) => this.schedule(() => resolve(value), milliseconds, false));

  /** What a program sees in place of the real ones. */
  get globals() {
    const timer =
      (repeats: boolean) =>
      (action: unknown, delay = 0, ...args: unknown[]) =>
        this.schedule(this.callback(action, args), delay, repeats);
    const clear = (handle: unknown) => void this.timers.delete(Number(handle));
    return {
      setTimeout: Object.assign(timer(false), { [promisify.custom]: this.pause }),
      setInterval: timer(true),
      clearTimeout: clear,
      clearInterval: clear,
      Date: this.date(),
      performance: { now: () => this.look(), timeOrigin: this.origin },
    };
  }

  /** The same, for `process`. */
  get processMethods() {
    const bigint = () => BigInt(Math.round(this.look() * NANOSECONDS_IN_MS));
    const hrtime = ([seconds, nanoseconds] = [0, 0]) => {
      const time = bigint() - BigInt(seconds) * NANOSECONDS_IN_SECOND - BigInt(nanoseconds);
      return [time / NANOSECONDS_IN_SECOND, time % NANOSECONDS_IN_SECOND].map(Number);
    };
    return { hrtime: Object.assign(hrtime, { bigint }), uptime: () => this.look() / 1000 };
  }

  private callback(action: unknown, args: unknown[]): () => void {
    if (typeof action === "function") return () => action(...args);
    if (this.isInBrowser) return () => {};
    throw new TypeError('The "callback" argument must be of type function.');
  }

  private schedule(action: () => void, delay: number, repeats: boolean) {
    const id = ++this.lastId;
    const set = () => {
      timer.due = this.elapsed + (Number(delay) || 1);
      this.timers.set(id, timer);
    };
    const fire = () => {
      if (repeats) set();
      action();
    };
    const timer: Timer = { due: 0, repeats, keepsAlive: true, fire };
    const keep = (keepsAlive: boolean) => () => {
      timer.keepsAlive = keepsAlive;
      return handle;
    };
    const handle: object = {
      numberOf: () => id,
      ref: keep(true),
      unref: keep(false),
      refresh: set,
    };
    set();
    return handle;
  }

  private date(): DateConstructor {
    const now = () => Math.floor(this.origin + this.look());
    return new Proxy(Date, {
      apply: (real) => `${new real(now())}`,
      construct: (real, args) => Reflect.construct(real, args.length > 0 ? args : [now()]),
      get: (real, key) => (key === "now" ? now : Reflect.get(real, key)),
    });
  }
}
