// The host's end of the pipes that ../../host.ts describes.

import fs from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { Worker } from "node:worker_threads";

// A program may replace these, and so do we.
const { readSync, writeSync } = fs;
export const halt = process.exit.bind(process);

/** On a thread of its own, as a program that hangs holds ours. */
const HEARTBEAT = `
  let reported = 0;
  setInterval(() => {
    const { user, system } = process.cpuUsage();
    const used = (user + system) / 1000;
    require("fs").writeSync(1, "\\0rps:cpu " + (used - reported) + "\\0");
    reported = used;
  }, 250);
`;

const incoming = Buffer.alloc(8192);
const decoder = new StringDecoder();

export function show(text: string): void {
  writeSync(1, text);
}

export function send(kind: string, detail = ""): void {
  show(`\0rps:${kind} ${detail.replaceAll("\0", "")}\0`);
}

export function receive(): { verb: string; milliseconds: number; text: string } {
  let line = "";
  while (!line.endsWith("\n")) {
    const size = readSync(0, incoming);
    if (size === 0) halt();
    line += decoder.write(incoming.subarray(0, size));
  }
  const [verb = "", milliseconds, ...words] = line.slice(0, -1).split(" ");
  return { verb, milliseconds: Number(milliseconds), text: words.join(" ") };
}

export function startHeartbeat(): void {
  // Without pipes of its own, it would open ours as streams, and they would no longer block.
  new Worker(HEARTBEAT, { eval: true, stdout: true, stderr: true }).unref();
}
