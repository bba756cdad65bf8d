// The one place that starts someone else's program or toolchain. Each process leads a group of its
// own, so that whatever it starts ends with it, and none outlives this run.

// biome-ignore lint/style/noRestrictedImports: every other file starts its processes through this one
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import type { IPty, IPtyForkOptions } from "@lydell/node-pty";
import { wrapped } from "./confinement/wrap.ts";
import type { Launch } from "./launch.ts";

export type Child = ChildProcessWithoutNullStreams;
export type Pty = typeof import("@lydell/node-pty");

export const HAS_GROUPS = process.platform !== "win32";

/** Put in every process's environment, to find those that have left their group. */
const RUN_ID = `${process.pid}@${Date.now()}`;
/** How long a process that has left its group may hold its dead parent's pipes open. */
const PIPE_GRACE_MS = 100;
/** Only for a tool that would never finish. */
const TOOL_TIMEOUT_MS = 600_000;
const MAX_TOOL_OUTPUT = 100_000;

const groups = new Set<number>();

/** Starts it on pipes. "close" always follows "exit", and a failed start is an "error" event. */
export function startOnPipes(launch: Launch): Child {
  const { file, args, ...options } = commandFor(launch);
  // On Windows, a pipe that is read and written at once must be overlapped.
  const stdio = launch.privateChannel ? ["ignore", "pipe", "pipe", "overlapped"] : "pipe";
  const settings = { ...options, stdio: stdio as "pipe", detached: HAS_GROUPS, windowsHide: true };
  const child = spawn(file, args, settings);
  if (child.pid === undefined) return child;
  track(child.pid);
  child.on("exit", () => {
    killGroup(child.pid);
    // If it was we who were slow, the last output is read before setImmediate runs.
    const timer = setTimeout(() => setImmediate(closePipes, child), PIPE_GRACE_MS);
    child.on("close", () => clearTimeout(timer));
  });
  return child;
}

/** Starts it on a pseudo-terminal. The caller loads `pty`, as that package is optional. */
export function startOnTerminal(pty: Pty, launch: Launch, terminal: IPtyForkOptions): IPty {
  const { file, args, ...options } = commandFor(launch);
  const child = pty.spawn(file, args, { ...terminal, ...options });
  // On Windows it has no id yet, and what is on a terminal ends with that terminal.
  if (HAS_GROUPS) track(child.pid);
  child.onExit(() => killGroup(child.pid));
  return child;
}

/** Runs a tool, such as a compiler, with no input. The status is null if it was killed. */
export async function runTool(launch: Launch): Promise<{ status: number | null; output: string }> {
  const child = startOnPipes(launch);
  await once(child, "spawn");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      if (output.length < MAX_TOOL_OUTPUT) output += text;
    });
  }
  child.stdin.end();
  const timer = setTimeout(killGroup, TOOL_TIMEOUT_MS, child.pid);
  const [status] = await once(child, "close");
  clearTimeout(timer);
  return { status, output };
}

/** What a tool prints, for a caller that cannot wait. Empty if the tool does not start. */
export function askTool(launch: Launch, input = ""): string {
  const { file, args, ...options } = commandFor(launch, true);
  const settings = { ...options, input, timeout: TOOL_TIMEOUT_MS, windowsHide: true };
  return spawnSync(file, args, settings).stdout?.toString() ?? "";
}

/** Kills a process that was started here, with all that it has started. Safe to repeat. */
export function killGroup(pid: number | undefined): void {
  if (pid === undefined || !groups.delete(pid)) return;
  try {
    process.kill(HAS_GROUPS ? -pid : pid, "SIGKILL");
  } catch {
    // Nothing of it is left.
  }
}

/** What is really started. Every process passes through here, so here it is confined. */
function commandFor(launch: Launch, isOnOurTerminal = false) {
  const { file, args, cwd, env } = wrapped(launch, isOnOurTerminal, askTool);
  const variables = Object.entries({ ...env, RPS_RUN: RUN_ID });
  const set = variables.filter(([, value]) => value !== undefined);
  return { file, args, cwd, env: Object.fromEntries(set) };
}

function closePipes(child: Child): void {
  for (const stream of child.stdio) stream?.destroy();
}

function track(pid: number): void {
  groups.add(pid);
  // First of the listeners, so that the processes go before their folders do.
  if (process.listenerCount("exit", killAll) === 0) process.prependListener("exit", killAll);
}

function killAll(): void {
  for (const pid of groups) killGroup(pid);
  if (process.platform === "linux") killEscaped();
}

/** A process that has left its group keeps its environment, which Linux lets us read. */
function killEscaped(): void {
  for (const pid of readdirSync("/proc").map(Number).filter(Number.isInteger)) {
    try {
      const environment = readFileSync(`/proc/${pid}/environ`);
      if (environment.includes(`RPS_RUN=${RUN_ID}`)) process.kill(pid, "SIGKILL");
    } catch {
      // It has ended, or is someone else's.
    }
  }
}
