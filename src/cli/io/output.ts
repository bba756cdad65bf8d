// Standard output, gathered so that a million piped rounds are not five million writes.

import { printableLines } from "../../core/text.ts";

const MAX_PENDING = 16_384;

let pending = "";
let scheduled = false;

/** The text goes out as soon as the program next waits for anything. */
export function write(text: string): void {
  pending += text;
  if (scheduled) return;
  scheduled = true;
  setImmediate(() => {
    scheduled = false;
    void flush();
  });
}

/** Waits for a slow reader, so that output does not pile up in memory. */
export function keepPace(): Promise<void> | undefined {
  return pending.length + process.stdout.writableLength > MAX_PENDING ? flush() : undefined;
}

export function flush(): Promise<void> {
  const text = pending;
  pending = "";
  return new Promise((resolve) => {
    process.stdout.write(text, (error) => {
      // After a failed write the stream's "error" listener ends the process. After a good one,
      // a turn of the event loop lets timers and Ctrl-C through, however fast the input comes.
      if (!error) setImmediate(resolve);
    });
  });
}

export function writeJson(value: unknown): void {
  // JSON leaves some control characters as they are, and printable's escapes are valid in it.
  write(printableLines(JSON.stringify(value, null, 2).split("\n")));
}

export function warn(message: string): void {
  process.stderr.write(printableLines([`rps: ${message}`]));
}
