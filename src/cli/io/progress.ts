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
