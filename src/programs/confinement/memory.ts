// How much memory a confined process may take, and how it shows that it wanted more.

import { basename } from "node:path";
import type { Launch } from "../launch.ts";

export const MEMORY_MB = 1024;

/** In the words of Python, Java, Node, C++ and the C library. */
export const OUT_OF_MEMORY =
  /MemoryError|out of memory|JavaScript invalid size|[Aa]llocation failed|bad_alloc|Cannot allocate memory/;

/** Leaves room for the unused stacks of the games that the marker's hosts have abandoned. */
const CEILING_MB = 10 * MEMORY_MB;

/** A runtime sizes itself by the whole machine, unless it is told otherwise. */
const HEAP_MB = MEMORY_MB / 2;
const HEAP_FLAGS: Record<string, string[]> = {
  java: [`-Xmx${HEAP_MB}m`],
  javac: [`-J-Xmx${HEAP_MB}m`],
};
export const MEMORY_VARIABLES = {
  NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}`,
  // numpy would set aside a buffer for each core.
  OPENBLAS_NUM_THREADS: "1",
};

export function withMemoryLimit({ file, args }: Launch): string[] {
  const flags = HEAP_FLAGS[basename(file)];
  // Java's heap is its limit. Python's host raises its own, a stack at a time.
  const script = limitsScript(flags ? CEILING_MB : MEMORY_MB);
  return ["/bin/sh", "-c", script, "sh", file, ...(flags ?? []), ...args];
}

/** Limits data, and not address space, of which Java and Node reserve far more than they use. */
function limitsScript(megabytes: number): string {
  return [
    "ulimit -c 0",
    `ulimit -d ${CEILING_MB * 1024} 2>/dev/null`,
    `ulimit -S -d ${megabytes * 1024} 2>/dev/null`,
    'exec "$@"',
  ].join("; ");
}
