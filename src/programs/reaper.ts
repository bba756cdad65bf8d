// Sees that no process we start, and none that it starts, outlives the run.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const HAS_GROUPS = process.platform !== "win32";

/** Goes into the environment of every process of this run. */
export const RUN_MARK = { RPS_RUN: `${process.pid}@${Date.now()}` };

const running = new Set<number>();

/** Takes charge of the leader of a process group, until `killGroup` or the end of the run. */
export function adopt(pid: number): void {
  running.add(pid);
  if (process.listenerCount("exit", killAll) === 0) process.prependListener("exit", killAll);
}

export function killGroup(pid: number): void {
  if (!running.delete(pid)) return;
  try {
    process.kill(HAS_GROUPS ? -pid : pid, "SIGKILL");
  } catch {
    // Nothing of it is left.
  }
}

/** A folder for those processes to work in, which goes after they have. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "rps-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

function killAll(): void {
  for (const pid of running) killGroup(pid);
  if (process.platform === "linux") killStrays();
}

/** A child can leave its process group. It keeps its environment, which Linux lets us read. */
function killStrays(): void {
  for (const pid of readdirSync("/proc").map(Number).filter(Number.isInteger)) {
    try {
      const environment = readFileSync(`/proc/${pid}/environ`);
      if (environment.includes(`RPS_RUN=${RUN_MARK.RPS_RUN}`)) process.kill(pid, "SIGKILL");
    } catch {
      // It has ended, or is someone else's.
    }
  }
}
