// A clock that can be set, and timers that fire without the wait.

import { promisify } from "node:util";

/** Each look at the clock moves it on, so that a loop that watches it soon ends. */
const GLANCE_MS = 1;

interface Timer {
  due: number;
  fire(): void;
}

export class Clock {
  private readonly timers = new Map<number, Timer>();
  private lastId = 0;

  constructor(private time: number) {}

  now(): number {
    this.time += GLANCE_MS;
    return this.time;
  }

  skip(milliseconds: number): void {
    this.time += milliseconds;
  }

  /** Fires the next timer, if it is due by then. */
  fireNext(limit: number): boolean {
    const [next] = [...this.timers].sort(([, a], [, b]) => a.due - b.due);
    if (!next || next[1].due > limit) return false;
    const [id, timer] = next;
    this.timers.delete(id);
    this.time = Math.max(this.time, timer.due);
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
        // A browser forgives `setTimeout(play(), 1000)`.
        this.schedule(() => typeof action === "function" && action(...args), delay, repeats);
    const clear = (handle: unknown) => void this.timers.delete(Number(handle));
    return {
      setTimeout: Object.assign(timer(false), { [promisify.custom]: this.pause }),
      setInterval: timer(true),
      clearTimeout: clear,
      clearInterval: clear,
      Date: this.date(),
      performance: { now: () => this.now() },
    };
  }

  private schedule(action: () => void, delay: number, repeats: boolean) {
    const id = ++this.lastId;
    const set = () => this.timers.set(id, { due: this.time + (Number(delay) || 1), fire });
    const fire = () => {
      if (repeats) set();
      action();
    };
    set();
    const handle = { valueOf: () => id, ref: () => handle, unref: () => handle };
    return handle;
  }

  private date(): DateConstructor {
    const now = () => this.now();
    return new Proxy(Date, {
      construct: (real, args) => Reflect.construct(real, args.length > 0 ? args : [now()]),
      get: (real, key) => (key === "now" ? now : Reflect.get(real, key)),
    });
  }
}
