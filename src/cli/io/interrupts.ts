// Ctrl-C and its kin. A shell leaves a loop only if the command died of the signal.

import { flush, warn } from "./output.ts";

const SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const;

const lastWords: (() => void)[] = [];

/** `tidyUp` is called before the command dies of a signal, and what it writes goes out. */
export function onInterrupt(tidyUp: () => void): void {
  lastWords.push(tidyUp);
}

export function dieOnInterrupt(): void {
  for (const signal of SIGNALS) process.on(signal, interrupt);
}

let isInterrupted = false;

async function interrupt(signal: NodeJS.Signals): Promise<void> {
  // A second signal does not wait for a slow reader.
  if (isInterrupted) process.exit();
  isInterrupted = true;
  // This comes after the other "exit" listeners, which end the processes that we started.
  process.on("exit", () => {
    process.off(signal, interrupt);
    process.kill(process.pid, signal);
  });
  try {
    for (const tidyUp of lastWords) tidyUp();
  } catch (error) {
    warn((error as Error).message);
  }
  await flush();
  process.exit();
}
