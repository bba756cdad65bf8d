// For a program whose clock we cannot set, and which may seed its generator with the second.

import { setTimeout as sleep } from "node:timers/promises";
import type { Runner } from "./run.ts";

/** The same program, with each start in a second of its own. */
export function paced(runner: Runner): Runner {
  return {
    isSeeded: false,
    async start(seed) {
      await sleep(1000 - (Date.now() % 1000));
      return runner.start(seed);
    },
    withoutHost: () => runner.withoutHost(),
    close: () => runner.close(),
  };
}
