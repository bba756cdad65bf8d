import { SingleBar } from "cli-progress";
import { onInterrupt } from "./interrupts.ts";

/** A bar on standard error, drawn only if that is a terminal. */
export function progressBar(total: number, things: string): SingleBar {
  const format = `[{bar}] {value} of {total} ${things}`;
  // Leaving line wrap alone leaves nothing to restore after a kill.
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true });
  bar.start(total, 0);
  onInterrupt(() => bar.stop());
  return bar;
}

/** Works on `jobs` items at a time, counts each on the bar, and stops it however the work ends. */
export async function inParallel<Item>(
  items: Item[],
  jobs: number,
  bar: SingleBar,
  work: (item: Item, place: number) => Promise<void>,
): Promise<void> {
  const queue = items.entries();
  async function job(): Promise<void> {
    for (const [place, item] of queue) {
      await work(item, place);
      bar.increment();
    }
  }
  await Promise.all(Array.from({ length: jobs }, job)).finally(() => bar.stop());
}
