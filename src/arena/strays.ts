// A bot's child can leave its process group. It keeps its environment, which Linux lets us read.

import { readdirSync, readFileSync } from "node:fs";

/** Goes into the environment of every bot of this run. */
export const RUN_MARK = { RPS_RUN: `${process.pid}@${Date.now()}` };

export function killStrays(): void {
  if (process.platform !== "linux") return;
  for (const pid of readdirSync("/proc").map(Number).filter(Number.isInteger)) {
    try {
      const environment = readFileSync(`/proc/${pid}/environ`);
      if (environment.includes(`RPS_RUN=${RUN_MARK.RPS_RUN}`)) process.kill(pid, "SIGKILL");
    } catch {
      // It has ended, or is someone else's.
    }
  }
}
